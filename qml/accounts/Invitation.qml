pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// Makes a link that lets people in, and lists those that are still open.
ColumnLayout {
    id: invitation

    required property Session session

    // The member whom the link signs in, if it is not for a newcomer.
    property string claimed
    property int uses: 0 // none until a link has been asked for
    readonly property string link: uses === 0 || inviter.busy || inviter.error ? "" : made.web_link ?? made.link ?? ""
    readonly property bool opensInBrowser: link.startsWith("http")
        readonly property var made: inviter.answer
    readonly property var mailing: mail.answer
    property string mailedTo

    function begin() {
        uses = 0;
        claims.text = people.text = recipient.text = mailedTo = "";
        mail.send("mail.get", {});
        resets.checked = false;
        open.refresh();
    }

    function renew() {
        claimed = claims.text.trim().replace(/^@/, "");
        uses = claimed ? 1 : Math.max(1, parseInt(people.text) || 1);
        inviter.send("invitation.create", claimed ? { member: claimed, reset: resets.checked } : { uses: uses });
    }

    spacing: 3 * Theme.grid

    ServerRequest {
        id: inviter

        session: invitation.session
        onAnswered: open.refresh()
    }
        ServerRequest {
        id: mail

        session: invitation.session
    }
    ServerRequest {
        id: mailer

        session: invitation.session
        onAnswered: {
            invitation.mailedTo = recipient.text;
            recipient.text = "";
            open.refresh();
        }
    }
    Paragraph {
        text: invitation.uses === 0 ? qsTr("People join with a link from you. It lasts a week, unless you revoke it.")
            : invitation.uses > 1 ? qsTr("This link lets in up to %Ln people within a week.", "", invitation.uses)
            : invitation.claimed ? qsTr("This link lets @%1 choose a password. It works once, within a week. Whoever uses it can read that member’s messages.").arg(invitation.claimed)
            : qsTr("Send this link to one person. It works once, within a week.")
        color: Theme.quiet
    }
    RowLayout {
        visible: invitation.uses > 0
        spacing: 2 * Theme.grid

        TextField {
            objectName: "link"
            Layout.fillWidth: true
            readOnly: true
            text: invitation.link
            hint: inviter.error ? "" : qsTr("Making a link…")
            Accessible.name: qsTr("Invitation link")
            onTextChanged: cursorPosition = 0
        }
        Button {
            kind: Button.Primary
            iconName: "copy"
            text: qsTr("Copy")
            enabled: invitation.link !== ""
            onClicked: invitation.session.actions.copy(invitation.link)
        }
    }
        RowLayout {
        visible: invitation.link !== ""
        spacing: 3 * Theme.grid

        QrCode {
            objectName: "qrCode"
            Layout.preferredWidth: 49 * Theme.grid
            Layout.preferredHeight: Layout.preferredWidth
            visible: invitation.opensInBrowser
            text: invitation.link
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Invitation link")
        }
        Paragraph {
            Layout.fillHeight: true
            verticalAlignment: Text.AlignVCenter
            text: !invitation.opensInBrowser ? qsTr("They paste it into Belfry, under “Join a community”.")
                : qsTr("It opens in any browser, and a phone can scan the code. In Belfry, they paste it under “Join a community”.")
            color: Theme.quiet
            font.pixelSize: Theme.smallSize
        }
    }
    Paragraph {
        text: invitation.opensInBrowser && invitation.link.includes("pin=")
            ? qsTr("This community made its own certificate, so browsers will warn that the connection is not private. The app checks it and does not warn.") : ""
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
    }
    RowLayout {
        spacing: 2 * Theme.grid

        FormField {
            id: claims

            objectName: "claims"
            label: qsTr("For an existing member")
            hint: qsTr("Their handle (optional)")
            onEdited: invitation.uses = 0 // the link that is shown was for someone else
            onAccepted: invitation.renew()
        }
        FormField {
            id: people

            objectName: "uses"
            Layout.maximumWidth: 16 * Theme.grid
            visible: claims.text === ""
            label: qsTr("People")
            hint: "1"
            onEdited: invitation.uses = 0
            onAccepted: invitation.renew()
        }
        Button {
            Layout.alignment: Qt.AlignBottom
            kind: invitation.uses === 0 ? Button.Primary : Button.Plain
            text: qsTr("New link")
            onClicked: invitation.renew()
        }
    }
    CheckBox {
        id: resets

        Layout.fillWidth: true
        visible: claims.text !== ""
        text: qsTr("They have forgotten their password")
        onToggled: invitation.uses = 0
    }
        RowLayout {
        visible: (invitation.mailing.available ?? false) && claims.text === ""
        spacing: 2 * Theme.grid

        FormField {
            id: recipient

            objectName: "recipient"
            label: qsTr("Or send an invitation by e-mail")
            hint: invitation.mailedTo ? qsTr("Sent to %1").arg(invitation.mailedTo) : qsTr("Their address")
            onAccepted: mailer.send("invitation.mail", { address: text, language: Qt.uiLanguage.slice(0, 2) })
        }
        Button {
            Layout.alignment: Qt.AlignBottom
            text: qsTr("Send")
            onClicked: recipient.accepted()
        }
    }
    ErrorNote {
        text: inviter.error || mailer.error
    }
    ImportedInvitations {
        visible: invitation.uses === 0 && claims.text === ""
        session: invitation.session
        onMade: open.refresh()
    }
    OpenInvitations {
        id: open

        session: invitation.session
        onRevoked: invitation.uses = 0
    }
}
