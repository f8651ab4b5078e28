import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    title: `#${subject}`
    onFocusWanted: list.forceActiveFocus()

    tools: [
        Caption {
            Layout.rightMargin: 2 * Theme.grid
            visible: current.present && page.width >= Theme.formWidth // the name comes first
            text: qsTr("%Ln post(s)", "", current.channel.posts) + " · "
                + qsTr("%Ln follower(s)", "", current.channel.followers)
        },
        IconButton {
            objectName: "watchChannel"
            visible: current.present
            iconName: current.channel.watched ? "bell-on" : "bell"
            ink: current.channel.watched ? Theme.accent : Theme.quiet
            text: current.channel.watched ? qsTr("Stop watching this channel") : qsTr("Watch: hear of each new post")
            onClicked: page.session.actions.watchChannel(current.key, !current.channel.watched)
        },
        FollowButton {
            Layout.rightMargin: 1.5 * Theme.grid
            visible: current.present
            following: current.channel.followed
            onClicked: page.session.actions.followChannel(current.key, !following)
        }
    ]

    ChannelSubject {
        id: current

        session: page.session
        key: page.subject
    }
    PostList {
        id: list

        session: page.session
        placeName: `channel-${current.key}`
        showsChannel: false
        Accessible.name: page.title
        rows: PostListModel {
            session: page.session
            channel: current.key
        }

        EmptyState {
            visible: list.empty
            iconName: "hash"
            title: current.error || qsTr("No posts in this channel yet")
            text: current.present ? qsTr("Yours can be the first.") : ""
            action: current.present ? qsTr("Write a post") : ""
            onTriggered: page.navigator.open("/new")
        }
    }
}
