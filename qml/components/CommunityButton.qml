import QtQuick
import QtQuick.Layouts
import Belfry

// The community's name, and its menu.
Pressable {
    id: button

    required property Workspace workspace
    required property Session session

    Layout.fillWidth: true
    padding: 1.5 * Theme.grid
    text: session.status.communityName
    onClicked: menu.openAt(button)

    contentItem: RowLayout {
        spacing: 2.5 * Theme.grid

        Logo {}
        Label {
            Layout.fillWidth: true
            text: button.text
            font.pixelSize: Theme.readingSize
            font.weight: Font.DemiBold
        }
        Icon {
            name: "down"
            size: Theme.smallIcon
        }
    }

    Menu {
        id: menu

        MenuItem {
            applies: button.session.status.me.isAdmin
            iconName: "pen"
            text: qsTr("Rename community…")
            onTriggered: renaming.open()
        }
        MenuItem {
            iconName: "hash"
            text: qsTr("New channel…")
            onTriggered: newChannel.open()
        }
        MenuItem {
            applies: !button.workspace.inSample
            iconName: "import"
            text: qsTr("Import…")
            onTriggered: button.workspace.beginImport()
        }
        MenuItem {
            iconName: button.workspace.inSample ? "leave" : "compass"
            text: button.workspace.inSample ? qsTr("Leave the sample") : qsTr("Look around the sample")
            onTriggered: button.workspace.setInSample(!button.workspace.inSample)
        }
    }
    NameDialog {
        id: renaming

        actions: button.session.actions
        title: qsTr("Rename community")
        action: qsTr("Rename")
        initialName: button.text
        onConfirmed: actions.renameCommunity(name)
    }
    NewChannelDialog {
        id: newChannel

        actions: button.session.actions
    }
}
