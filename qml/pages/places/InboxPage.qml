pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    readonly property Status status: session.status
    property string chosenItem
    property bool chosenIsRead: false

    component TypeTab: Tab {
        required property string type
        required property InboxModel model

        current: model.type === type
        onClicked: model.type = type
    }

    title: qsTr("Inbox")
    onFocusWanted: list.forceActiveFocus()

    tools: Button {
        objectName: "readAll"
        kind: Button.Link
        small: true
        enabled: page.status.unread > 0
        text: qsTr("Mark all read")
        onClicked: page.session.actions.readAll()
    }

    TabBar {
        TypeTab { model: items; type: ""; text: qsTr("All"); count: page.status.unread }
        TypeTab { model: items; type: "mention"; text: qsTr("Mentions"); count: page.status.unreadMentions }
        TypeTab { model: items; type: "reply"; text: qsTr("Replies"); count: page.status.unreadReplies }
        TypeTab { model: items; type: "like"; text: qsTr("Likes"); count: page.status.unreadLikes }
        TypeTab { model: items; type: "repost"; text: qsTr("Reposts"); count: page.status.unreadReposts }
        TypeTab { model: items; type: "follow"; text: qsTr("Follows"); count: page.status.unreadFollows }
    }
    PagedList {
        id: list

        objectName: "inbox"
        session: page.session
        Accessible.name: page.title
        rows: InboxModel {
            id: items

            session: page.session
        }
        delegate: InboxCard {
            onClicked: {
                page.navigator.open(row.path);
                page.session.actions.readItem(row.id);
            }
            onMenuClicked: opener => {
                page.chosenItem = row.id;
                page.chosenIsRead = row.unread === 0;
                menu.openAt(opener);
            }
        }

        EmptyState {
            visible: list.empty
            iconName: "bell"
            title: qsTr("All quiet")
            text: qsTr("Replies, mentions, likes and new followers come here. Join a topic to get some.")
            action: qsTr("Browse topics")
            onTriggered: page.navigator.open("/topics")
        }
    }
    Menu {
        id: menu

        MenuItem {
            applies: !page.chosenIsRead
            iconName: "check"
            text: qsTr("Mark read")
            onTriggered: page.session.actions.readItem(page.chosenItem)
        }
        MenuItem {
            dangerous: true
            iconName: "trash"
            text: qsTr("Remove…")
            onTriggered: removing.open()
        }
    }
    ConfirmDialog {
        id: removing

        title: qsTr("Remove this from your inbox?")
        text: qsTr("What it is about stays where it is.")
        action: qsTr("Remove")
        onConfirmed: page.session.actions.dismissItem(page.chosenItem)
    }
}
