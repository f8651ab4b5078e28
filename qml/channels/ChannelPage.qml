pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    readonly property bool takesPosts: current.present && current.channel.closedToMe === ""

    title: `#${current.present ? current.channel.name : subject}`
    onFocusWanted: list.forceActiveFocus()

    tools: [
        Button {
            objectName: "channelMembers"
            visible: current.present && current.channel.isPrivate
            kind: Button.Quiet
            small: true
            iconName: "lock"
            text: Format.number(current.channel.members)
            tip: qsTr("Who is in #%1").arg(current.channel.name)
            Accessible.name: qsTr("%Ln member(s)", "", current.channel.members)
            onClicked: members.open()
        },
        IconButton {
            objectName: "editChannel"
            visible: current.present && page.session.status.me.isStaff
            iconName: "pen"
            text: editing.title
            onClicked: editing.open()
        },
        IconButton {
            objectName: "watchChannel"
            visible: current.present
            iconName: current.channel.watched ? "bell-on" : "bell"
            ink: current.channel.watched ? Theme.accent : Theme.quiet
            text: current.channel.watched ? qsTr("Stop notifying me") : qsTr("Notify me of every post")
            onClicked: page.session.actions.watchChannel(current.key, !current.channel.watched)
        },
        FollowButton {
            Layout.rightMargin: 1.5 * Theme.grid
            visible: current.present
            following: current.channel.followed
            onClicked: page.session.actions.followChannel(current.key, !following)
        }
    ]

    ChannelDetails {
        id: current

        session: page.session
        key: page.subject
    }
    // As on Home, the news is seen once the top has stayed in view for a moment.
    Timer {
        interval: Theme.glance
        running: current.present && current.channel.unread > 0 && list.settled && list.atStart && page.visible && page.session.attentive
        onTriggered: page.session.actions.readChannel(current.key)
    }

    ChannelDialog {
        id: editing

        session: page.session
        channel: current.channel
        onDeleted: page.navigator.open("/channels")
    }
    OnDemand {
        id: members

        MembersDialog {
            session: page.session
            channel: current.channel.name
            unconfirmed: current.channel.unconfirmed
            title: qsTr("Who is in #%1").arg(channel)
            note: qsTr("Nobody else can see this channel. Anyone you add can read its whole history.")
            removesOthers: current.channel.madeByMe || page.session.status.me.isStaff
            onHasLeft: page.navigator.open("/home")
        }
    }
    Paragraph {
        id: about

        Layout.margins: 4.5 * Theme.grid
        Layout.topMargin: 3 * Theme.grid
        Layout.bottomMargin: 3 * Theme.grid
        text: !current.present ? "" : Format.dotted([current.channel.description, current.channel.closedToMe,
            qsTr("%Ln post(s)", "", current.channel.posts),
            current.channel.isPrivate ? qsTr("%Ln member(s)", "", current.channel.members) : qsTr("%Ln follower(s)", "", current.channel.followers)])
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
    }
    ChannelFeeds {
        id: feeds

        Layout.leftMargin: 4.5 * Theme.grid
        Layout.rightMargin: 4.5 * Theme.grid
        Layout.bottomMargin: 3 * Theme.grid
        session: page.session
        channel: page.subject
    }
    Rule {
        visible: about.visible
    }
    PostList {
        id: list

        session: page.session
        // The name of a private channel must not stay in desktop.ini after its member has left.
        placeName: `channel-${current.channel.isPrivate ? Qt.md5(current.key) : current.key}`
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
            text: feeds.visible ? qsTr("Entries appear here once the feed has been fetched.") : page.takesPosts ? qsTr("Be the first to write one.") : ""
            action: page.takesPosts && !feeds.visible ? qsTr("Write a post") : ""
            onTriggered: page.navigator.open("/new")
        }
    }
}
