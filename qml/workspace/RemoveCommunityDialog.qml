import QtQuick
import Belfry

// Asks before the community in front is taken off this computer.
ConfirmDialog {
    required property Workspace workspace
    required property Session session
    readonly property int unsent: session.connection.waiting + session.connection.refused

    title: (session.connection.joined ? qsTr("Leave “%1” on this computer?") : qsTr("Remove “%1” from Belfry?")).arg(session.status.communityName)
    text: !session.connection.joined ? qsTr("This computer holds the original, so its files are set aside and not deleted. If you share it, the other members can no longer sync.")
        : (unsent > 0 ? qsTr("%Ln thing(s) you wrote will not be sent, so this copy is set aside and not deleted.", "", unsent) : qsTr("This computer’s copy and your drafts are deleted."))
            + " " + qsTr("Your account and your posts stay, and you can sign in again later. To delete them, go to Settings, Account.")
    action: session.connection.joined ? qsTr("Leave") : qsTr("Remove")
    onConfirmed: workspace.removeCurrent()
}
