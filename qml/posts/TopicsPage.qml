import QtQuick
import Belfry

Page {
    id: page

    title: qsTr("Topics")
    onFocusWanted: list.forceActiveFocus()

    TabBar {
        Tab {
            text: qsTr("Latest activity")
            current: topics.order === PostListModel.Active
            onClicked: topics.order = PostListModel.Active
        }
        Tab {
            text: qsTr("Popular")
            current: topics.order === PostListModel.Popular
            onClicked: topics.order = PostListModel.Popular
        }
        Tab {
            text: qsTr("Unanswered")
            current: topics.order === PostListModel.Unanswered
            onClicked: topics.order = PostListModel.Unanswered
        }
    }
    PostList {
        id: list

        session: page.session
        placeName: `topics-${topics.order}`
        showsLastReply: topics.order === PostListModel.Active
        Accessible.name: page.title
        rows: PostListModel {
            id: topics

            session: page.session
            order: PostListModel.Active
        }

        EmptyState {
            visible: list.empty
            iconName: "topics"
            title: topics.order === PostListModel.Unanswered ? qsTr("No topic is waiting for an answer") : qsTr("No topics yet")
            text: topics.order === PostListModel.Unanswered ? qsTr("A topic stays here until one of its replies is marked as the answer.") : qsTr("A post with a title is a topic.")
            action: qsTr("Start a topic")
            onTriggered: page.navigator.open("/new")
        }
    }
}
