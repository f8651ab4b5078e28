import QtQuick
import QtQuick.Layouts
import Belfry

// How a joined community stands with its server, and a menu of what to do about it.
Pressable {
    id: status

    required property Workspace workspace
    required property SyncConnection connection
    readonly property bool needsSignIn: connection.state === SyncConnection.SignInNeeded

    signal outboxChosen

    function words(): string {
        switch (connection.state) {
        case SyncConnection.Connecting: return qsTr("Connecting…");
        case SyncConnection.CatchingUp: return qsTr("Catching up, %1%").arg(connection.percent);
        case SyncConnection.UpToDate: return connection.waiting > 0 ? qsTr("Sending") : qsTr("Up to date");
        case SyncConnection.Paused: return qsTr("Working offline");
        case SyncConnection.SignInNeeded: return qsTr("Sign in again");
        case SyncConnection.Elsewhere: return qsTr("Synced by belfryctl");
        }
        return qsTr("Offline");
    }

    objectName: "syncStatus"
    Layout.fillWidth: true
    implicitHeight: 8.5 * Theme.grid
    horizontalPadding: 2.5 * Theme.grid
    text: Format.dotted([words(), connection.waiting > 0 ? qsTr("%1 waiting").arg(Format.number(connection.waiting)) : ""])
    tip: connection.trouble || connection.host
    onClicked: needsSignIn ? workspace.joinFlow.signInAgain() : menu.openAbove(status)

    contentItem: RowLayout {
        spacing: 2 * Theme.grid

        Icon {
            name: status.needsSignIn ? "key" : status.connection.state === SyncConnection.UpToDate ? "cloud-done"
                : status.connection.online || status.connection.state === SyncConnection.Connecting ? "cloud" : "cloud-off"
            color: status.needsSignIn ? Theme.danger : Theme.quiet
            size: Theme.smallIcon
        }
        Caption {
            Layout.fillWidth: true
            text: status.text
            color: status.needsSignIn ? Theme.danger : Theme.quiet
        }
    }

    ProgressBar {
        x: status.leftPadding
        y: status.height - height
        width: status.availableWidth
        height: 0.75 * Theme.grid
        visible: status.connection.state === SyncConnection.CatchingUp
        percent: status.connection.percent
    }
    Menu {
        id: menu

        Paragraph {
            padding: 2.5 * Theme.grid
            text: status.connection.host + (status.connection.trouble ? `\n${status.connection.trouble}` : "")
            color: Theme.quiet
            font.pixelSize: Theme.smallSize
        }
        MenuItem {
            objectName: "workOffline"
            checkable: true
            checked: status.connection.workOffline
            text: qsTr("Work offline")
            onTriggered: status.connection.workOffline = checked
        }
        MenuItem {
            applies: status.connection.state === SyncConnection.Offline
            iconName: "repost"
            text: qsTr("Try now")
            onTriggered: status.connection.retryNow()
        }
        MenuItem {
            iconName: "clock"
            text: qsTr("Show unsent items")
            onTriggered: status.outboxChosen()
        }
        MenuItem {
            iconName: "key"
            text: qsTr("Sign in again…")
            onTriggered: status.workspace.joinFlow.signInAgain()
        }
    }
}
