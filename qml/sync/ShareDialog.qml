import QtQuick
import QtQuick.Layouts
import Belfry

// Says what sharing shows before it starts; from then on, it makes invitations.
Dialog {
    id: dialog

    required property Session session
    required property Sharing sharing
    readonly property bool serving: sharing.address !== ""

    title: serving ? qsTr("Shared at %1").arg(sharing.address) : qsTr("Share this community?")
    action: serving ? "" : sharing.error ? qsTr("Try again") : qsTr("Share")
    onConfirmed: sharing.start()
    onAboutToShow: invitation.begin()

    Paragraph {
        text: dialog.serving ? "" : qsTr("Everyone you invite gets a copy of every post and reply, also those already here, with the members’ profiles, likes, reposts and follows. A copy cannot be taken back.")
    }
    Paragraph {
        text: dialog.serving ? "" : qsTr("Private channels, messages and inboxes reach only the members they belong to. They are also stored on this computer.")
    }
    Paragraph {
        text: dialog.serving ? "" : qsTr("While Belfry is running, members on your network can connect to it, with encryption. At other times they work offline.")
        color: Theme.quiet
    }
    Invitation {
        id: invitation

        visible: dialog.serving
        session: dialog.session
    }
    ErrorNote {
        text: dialog.sharing.error
    }
    Button {
        Layout.leftMargin: -2 * Theme.grid
        visible: dialog.sharing.wanted
        kind: Button.Quiet
        small: true
        text: qsTr("Stop sharing")
        onClicked: stopping.open()
    }

    ConfirmDialog {
        id: stopping

        title: qsTr("Stop sharing?")
        text: (dialog.sharing.connected > 0 ? qsTr("%Ln member(s) connected now will go offline.", "", dialog.sharing.connected) + " " : "")
            + qsTr("Members keep their copies, but nothing they write reaches anyone until you share again.")
        action: qsTr("Stop sharing")
        onConfirmed: {
            dialog.close();
            dialog.sharing.stop();
        }
    }
}
