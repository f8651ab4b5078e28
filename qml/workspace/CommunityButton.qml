pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The community's name, and a menu of the other communities and of what can be done with this one.
Pressable {
    id: button

    required property Workspace workspace
    required property Session session
    readonly property OpenCommunity community: workspace.current
    readonly property bool isAdmin: session.status.me.isAdmin
    readonly property bool joined: session.connection.joined

    objectName: "communityMenu"
    Layout.fillWidth: true
    padding: 1.5 * Theme.grid
    text: session.status.communityName
    Accessible.description: workspace.unreadElsewhere > 0 ? qsTr("%1 unread in other communities").arg(workspace.unreadElsewhere) : ""
    onClicked: (menu.popup() as Menu).openAt(button)

    contentItem: RowLayout {
        spacing: 2.5 * Theme.grid

        Logo {}
        Label {
            Layout.fillWidth: true
            text: button.text
            font.pixelSize: Theme.readingSize
            font.weight: Font.DemiBold
        }
        Badge {
            objectName: "unreadElsewhere"
            count: button.workspace.unreadElsewhere
        }
        Icon {
            name: "switch"
            size: Theme.smallIcon
        }
    }

    OnDemand {
        id: menu

        Menu {
            Repeater {
                model: button.workspace.communities

                MenuItem {
                    required property OpenCommunity modelData

                    iconName: modelData === button.community ? "check" : modelData.isLocal ? "computer" : modelData.session ? "cloud" : "warning"
                    text: modelData.name
                    count: modelData.unread
                    onTriggered: button.workspace.show(modelData)
                }
            }
            MenuItem {
                objectName: "addCommunity"
                iconName: "plus"
                text: qsTr("Join or start another…")
                onTriggered: button.workspace.addCommunity()
            }
            MenuItem {
                iconName: button.workspace.inSample ? "leave" : "compass"
                text: button.workspace.inSample ? qsTr("Leave the sample") : qsTr("Look around the sample")
                onTriggered: button.workspace.setInSample(!button.workspace.inSample)
            }
            MenuRule {}
            MenuItem {
                iconName: "hash"
                text: qsTr("New channel…")
                onTriggered: newChannel.open()
            }
            MenuItem {
                objectName: "addFeed"
                applies: button.isAdmin
                iconName: "feed"
                text: qsTr("Add a feed…")
                onTriggered: addingFeed.open()
            }
            MenuItem {
                applies: button.isAdmin
                iconName: "pen"
                text: qsTr("Rename community…")
                onTriggered: renaming.open()
            }
            MenuItem {
                objectName: "share"
                applies: button.isAdmin && button.community.isLocal
                iconName: "share"
                text: button.community.sharing.wanted ? qsTr("Sharing and invitations…") : qsTr("Share this community…")
                onTriggered: sharing.open()
            }
            MenuItem {
                objectName: "invite"
                applies: button.isAdmin && button.joined
                iconName: "follow"
                text: qsTr("Invite someone…")
                onTriggered: inviting.open()
            }
            MenuItem {
                objectName: "bring"
                applies: button.joined && button.workspace.hasLocalCommunity
                iconName: "import"
                text: qsTr("Bring my posts…")
                onTriggered: bringing.open()
            }
            MenuItem {
                applies: button.community.isLocal
                iconName: "import"
                text: qsTr("Import…")
                onTriggered: button.workspace.beginImport()
            }
            MenuItem {
                objectName: "removeCommunity"
                applies: !button.workspace.inSample
                dangerous: true
                iconName: "leave"
                text: button.joined ? qsTr("Leave…") : qsTr("Remove from Belfry…")
                onTriggered: removing.open()
            }
        }
    }
    OnDemand {
        id: renaming

        NameDialog {
            actions: button.session.actions
            title: qsTr("Rename community")
            action: qsTr("Rename")
            initialName: button.text
            onConfirmed: actions.renameCommunity(name)
        }
    }
    OnDemand {
        id: newChannel

        NewChannelDialog {
            actions: button.session.actions
        }
    }
    OnDemand {
        id: addingFeed

        AddFeedDialog {
            session: button.session
        }
    }
    OnDemand {
        id: sharing

        ShareDialog {
            session: button.session
            sharing: button.community.sharing
        }
    }
    OnDemand {
        id: inviting

        Dialog {
            title: qsTr("Invite someone")
            onAboutToShow: invitation.begin()

            Invitation {
                id: invitation

                session: button.session
            }
        }
    }
    OnDemand {
        id: bringing

        BringDialog {
            workspace: button.workspace
        }
    }

    OnDemand {
        id: removing

        RemoveCommunityDialog {
            workspace: button.workspace
            session: button.session
        }
    }
}
