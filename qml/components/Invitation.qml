import QtQuick
import QtQuick.Layouts
import Belfry

// A link that lets one person in, and the way to make the next.
ColumnLayout {
    id: invitation

    required property Session session

    // The member whom the link signs in, if it is not for a newcomer.
    property string claimed
    readonly property string link: inviter.busy || inviter.error ? "" : inviter.link

    function renew() {
        claimed = claims.text.trim().replace(/^@/, "");
        inviter.send("invitation.create", claimed ? { member: claimed, reset: resets.checked } : {});
    }

    spacing: 3 * Theme.grid

    ServerRequest {
        id: inviter

        session: invitation.session
    }
    Paragraph {
        text: invitation.claimed ? qsTr("This link gives @%1 a password, once, within a week. Whoever uses it can read that member’s messages.").arg(invitation.claimed)
            : qsTr("Send this link to one person. It works once, within a week: they paste it under “Join a community”.")
        color: Theme.quiet
    }
    RowLayout {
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
        spacing: 2 * Theme.grid

        FormField {
            id: claims

            objectName: "claims"
            label: qsTr("For someone who is a member already")
            hint: qsTr("Their handle (optional)")
            onAccepted: invitation.renew()
        }
        Button {
            Layout.alignment: Qt.AlignBottom
            text: qsTr("New link")
            onClicked: invitation.renew()
        }
    }
    CheckBox {
        id: resets

        Layout.fillWidth: true
        visible: claims.text !== ""
        text: qsTr("They have forgotten their password")
    }
    ErrorNote {
        text: inviter.error
    }
}
