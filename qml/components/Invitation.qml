import QtQuick
import QtQuick.Layouts
import Belfry

// A link that lets one person in, and the way to make the next.
ColumnLayout {
    id: invitation

    required property Session session

    function renew() {
        inviter.invite(claims.text.trim().replace(/^@/, ""));
    }

    spacing: 3 * Theme.grid

    Inviter {
        id: inviter

        session: invitation.session
    }
    Paragraph {
        text: inviter.claims ? qsTr("This link gives @%1 a password, once. Whoever uses it can read that member’s messages.").arg(inviter.claims)
            : qsTr("Send this link to one person. It works once: they paste it under “Join a community”.")
        color: Theme.quiet
    }
    RowLayout {
        spacing: 2 * Theme.grid

        TextField {
            objectName: "link"
            Layout.fillWidth: true
            readOnly: true
            text: inviter.link
            hint: inviter.error ? "" : qsTr("Making a link…")
            Accessible.name: qsTr("Invitation link")
            onTextChanged: cursorPosition = 0
        }
        Button {
            kind: Button.Primary
            iconName: "copy"
            text: qsTr("Copy")
            enabled: inviter.link !== ""
            onClicked: invitation.session.actions.copy(inviter.link)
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
    ErrorNote {
        text: inviter.error
    }
}
