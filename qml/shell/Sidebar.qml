pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Rectangle {
    id: sidebar

    required property Workspace workspace
    required property Session session
    readonly property Status status: session.status
    readonly property SyncConnection connection: session.connection
    readonly property int place: session.navigator.place

    signal navigated
    signal searchWanted

    function go(path: string) {
        session.navigator.open(path);
        navigated();
    }

    color: Theme.sidebar

    Rule {
        anchors.right: parent.right
        height: parent.height
    }
    NestingColumn {
        anchors.fill: parent
        anchors.margins: 2.5 * Theme.grid
        spacing: Theme.hairline

        CommunityButton {
            workspace: sidebar.workspace
            session: sidebar.session
        }
        Button {
            objectName: "newPost"
            Layout.fillWidth: true
            Layout.topMargin: 1.5 * Theme.grid
            Layout.bottomMargin: 2.5 * Theme.grid
            kind: Button.Primary
            iconName: "pen"
            text: qsTr("New post")
            tip: qsTr("Ctrl+N")
            onClicked: sidebar.go("/new")
        }
        PlaceButton {
            objectName: "searchPlace"
            iconName: "search"
            text: qsTr("Search")
            note: qsTr("Ctrl+K")
            current: false
            onClicked: sidebar.searchWanted()
        }
        PlaceButton {
            iconName: "home"
            text: qsTr("Home")
            note: sidebar.status.newPosts > 0 ? qsTr("%Ln new", "posts", sidebar.status.newPosts) : ""
            current: sidebar.place === Navigator.Home
            onClicked: sidebar.go("/home")
        }
        PlaceButton {
            iconName: "topics"
            text: qsTr("Topics")
            current: sidebar.place === Navigator.Topics
            onClicked: sidebar.go("/topics")
        }
        PlaceButton {
            objectName: "upcomingPlace"
            iconName: "event"
            text: qsTr("Upcoming")
            current: sidebar.place === Navigator.Upcoming
            onClicked: sidebar.go("/upcoming")
        }
        PlaceButton {
            objectName: "inboxPlace"
            iconName: "bell"
            text: qsTr("Inbox")
            unread: sidebar.status.unread
            current: sidebar.place === Navigator.Inbox
            onClicked: sidebar.go("/inbox")
        }
        PlaceButton {
            iconName: "mail"
            text: qsTr("Messages")
            unread: sidebar.status.unreadMessages
            current: sidebar.place === Navigator.Messages
            onClicked: sidebar.go("/messages")
        }
        PlaceButton {
            iconName: "members"
            text: qsTr("Members")
            current: sidebar.place === Navigator.Members
            onClicked: sidebar.go("/members")
        }
        PlaceButton {
            iconName: "bookmark"
            text: qsTr("Saved")
            current: sidebar.place === Navigator.Saved
            onClicked: sidebar.go("/saved")
        }
        PlaceButton {
            objectName: "scheduledPlace"
            visible: sidebar.status.scheduled > 0 || current
            iconName: sidebar.status.scheduledRefused > 0 ? "warning" : "clock"
            text: qsTr("Scheduled")
            unread: sidebar.status.scheduledRefused
            note: unread === 0 && sidebar.status.scheduled > 0 ? Format.number(sidebar.status.scheduled) : ""
            current: sidebar.place === Navigator.Scheduled
            onClicked: sidebar.go("/scheduled")
        }
        PlaceButton {
            objectName: "moderationPlace"
            visible: sidebar.status.me.isStaff
            iconName: "shield"
            text: qsTr("Moderation")
            current: sidebar.place === Navigator.Moderation
            onClicked: sidebar.go("/moderation")
        }
        PlaceButton {
            objectName: "outboxPlace"
            visible: sidebar.connection.refused > 0 || current
            iconName: "warning"
            text: qsTr("Not sent")
            note: sidebar.connection.refused > 0 ? Format.number(sidebar.connection.refused) : ""
            current: sidebar.place === Navigator.Outbox
            onClicked: sidebar.go("/outbox")
        }
        Caption {
            Layout.margins: 2.5 * Theme.grid
            Layout.topMargin: 4 * Theme.grid
            Layout.bottomMargin: 1.5 * Theme.grid
            text: qsTr("Channels")
            font.pixelSize: Theme.captionSize
            font.weight: Font.DemiBold
        }
        PagedList {
            id: followed

            Layout.preferredHeight: contentHeight
            Layout.maximumHeight: contentHeight
            Layout.leftMargin: -Theme.grid
            Layout.rightMargin: -Theme.grid
            activeFocusOnTab: false
            session: sidebar.session
            rows: ChannelModel {
                session: sidebar.session
                followedOnly: true
            }
            delegate: PlaceButton {
                id: entry

                required property channelRow row

                width: followed.width
                leftInset: Theme.grid
                rightInset: Theme.grid
                horizontalPadding: 3.5 * Theme.grid
                iconName: row.isPrivate ? "lock" : "hash"
                text: row.name
                current: sidebar.session.navigator.channel === row.name
                hasNews: row.unread > 0
                onClicked: sidebar.go(`/channels/${row.name}`)

                RightClick {
                    onClicked: spot => (menu.popup() as Menu).openAt(spot)
                }

                OnDemand {
                    id: menu

                    ChannelMenu {
                        session: sidebar.session
                        channel: entry.row
                    }
                }
            }
        }
        PlaceButton {
            iconName: "compass"
            text: qsTr("All channels")
            current: sidebar.place === Navigator.Channels
            onClicked: sidebar.go("/channels")
        }
        Item {
            Layout.fillHeight: true
            Layout.preferredHeight: 0
        }
        PostPlace {
            Layout.margins: 2.5 * Theme.grid
            Layout.bottomMargin: 1.5 * Theme.grid
            visible: !sidebar.connection.joined
            workspace: sidebar.workspace
            isSample: sidebar.status.isSample
        }
        SyncStatus {
            visible: sidebar.connection.joined
            workspace: sidebar.workspace
            connection: sidebar.connection
            onOutboxChosen: sidebar.go("/outbox")
        }
        MemberBar {
            workspace: sidebar.workspace
            session: sidebar.session
            onProfileChosen: sidebar.go(`/members/${sidebar.status.me.handle}`)
        }
    }
}
