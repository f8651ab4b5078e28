pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The foot of the sidebar: who I am, the other local members, do not disturb, and the settings.
ColumnLayout {
    id: bar

    required property Workspace workspace
    required property Session session
    readonly property Quiet quiet: workspace.preferences.quiet

    signal profileChosen

    spacing: 0

    QuietNote {
        Layout.fillWidth: true
        quiet: bar.quiet
        onClicked: quiet.doNotDisturb ? (quietMenu.popup() as Menu).openAbove(bar) : bar.workspace.showSettings()
    }
    RowLayout {
        spacing: Theme.grid

        Pressable {
            id: me

            objectName: "me"
            Layout.fillWidth: true
            padding: 1.5 * Theme.grid
            text: bar.session.status.me.name
            onClicked: (memberMenu.popup() as Menu).openAbove(bar)

            contentItem: RowLayout {
                spacing: 2.5 * Theme.grid

                Avatar {
                    handle: bar.session.status.me.handle
                    name: me.text
                    size: Theme.smallAvatar
                }
                Label {
                    Layout.fillWidth: true
                    text: me.text
                    font.weight: Font.DemiBold
                }
                Icon {
                    name: "switch"
                    size: Theme.smallIcon
                }
            }
        }
        IconButton {
            objectName: "preferences"
            iconName: "settings"
            text: qsTr("Settings")
            onClicked: bar.workspace.showSettings()
        }
    }

    OnDemand {
        id: memberMenu

        Menu {
            MenuItem {
                iconName: "member"
                text: qsTr("My profile")
                onTriggered: bar.profileChosen()
            }
            MenuItem {
                objectName: "switchMember"
                applies: !bar.session.connection.joined
                iconName: "members"
                text: qsTr("Switch member…")
                onTriggered: switching.open()
            }
            MenuItem {
                objectName: "addMember"
                applies: !bar.session.connection.joined
                iconName: "follow"
                text: qsTr("Add a member…")
                onTriggered: adding.open()
            }
            MenuItem {
                iconName: "moon"
                text: qsTr("Do not disturb…")
                onTriggered: (quietMenu.popup() as Menu).openAbove(bar)
            }
            MenuRule {}
            MenuItem {
                iconName: "leave"
                text: qsTr("Quit Belfry")
                onTriggered: bar.workspace.quit()
            }
        }
    }
    OnDemand {
        id: quietMenu

        QuietMenu {
            quiet: bar.quiet
        }
    }
    OnDemand {
        id: switching

        MemberPicker {
            session: bar.session
            localOnly: true
            title: qsTr("Switch member")
            onPicked: handle => bar.workspace.switchMember(handle)
        }
    }
    OnDemand {
        id: adding

        AddMemberDialog {
            workspace: bar.workspace
        }
    }
}
