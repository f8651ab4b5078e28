pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    enum Section { Posts, Subscriptions, Following }

    property int section: ProfilePage.Posts

    title: qsTr("Profile")
    onFocusWanted: (section === ProfilePage.Posts ? posts : people).forceActiveFocus()

    tools: [
        MemberTools {
            enabled: profile.present
            session: page.session
            member: profile.member
        },
        IconButton {
            objectName: "block"
            visible: profile.present && !profile.member.isMe && !profile.member.blocked
            iconName: "block"
            text: qsTr("Block…")
            onClicked: blocking.open()
        }
    ]

    MemberDetails {
        id: profile

        session: page.session
        key: page.subject
    }
    ProfileHeader {
        Layout.margins: 4.5 * Theme.grid
        Layout.topMargin: 6 * Theme.grid
        Layout.bottomMargin: 2 * Theme.grid
        visible: profile.present
        session: page.session
        member: profile.member
        onEditClicked: editing.open()
    }
    TabBar {
        visible: profile.present

        Tab {
            text: qsTr("%Ln post(s)", "", profile.member.posts)
            current: page.section === ProfilePage.Posts
            onClicked: page.section = ProfilePage.Posts
        }
        Tab {
            objectName: "followers"
            text: qsTr("%Ln follower(s)", "", profile.member.followers)
            current: page.section === ProfilePage.Subscriptions
            onClicked: page.section = ProfilePage.Subscriptions
        }
        Tab {
            text: qsTr("%1 following").arg(Format.number(profile.member.following))
            current: page.section === ProfilePage.Following
            onClicked: page.section = ProfilePage.Following
        }
    }
    PagedList {
        id: posts

        visible: page.section === ProfilePage.Posts
        session: page.session
        Accessible.name: qsTr("Posts")
        rows: PostListModel {
            session: page.session
            author: profile.key
        }
        delegate: PostCard {
            session: page.session
            onPathClicked: path => page.navigator.open(path)
        }

        EmptyState {
            visible: posts.empty
            iconName: "pen"
            title: profile.error || qsTr("No posts yet")
            text: !profile.present ? "" : profile.member.isMe ? qsTr("Press Ctrl+N to write your first post.") : qsTr("Follow them to see their future posts on Home.")
        }
    }
    PagedList {
        id: people

        objectName: "people"
        visible: page.section !== ProfilePage.Posts
        session: page.session
        Accessible.name: qsTr("Members")
        rows: MemberModel {
            session: page.session
            followersOf: page.section === ProfilePage.Following ? "" : profile.key
            followedBy: page.section === ProfilePage.Following ? profile.key : ""
        }
        delegate: MemberCard {
            session: page.session
            onClicked: page.navigator.open(`/members/${row.handle}`)
        }

        EmptyState {
            visible: people.empty
            iconName: "members"
            title: page.section === ProfilePage.Following ? qsTr("Not following anyone yet") : qsTr("No followers yet")
            text: qsTr("Following a member brings their posts and reposts to Home.")
            action: qsTr("Find members")
            onTriggered: page.navigator.open("/members")
        }
    }
    BlockDialog {
        id: blocking

        actions: page.session.actions
        handle: profile.key
    }
    ProfileDialog {
        id: editing

        session: page.session
        actions: page.session.actions
        member: profile.member
    }
}
