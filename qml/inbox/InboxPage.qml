pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    readonly property Status status: session.status
    // A copy of the row that the menu is for.
    property var chosen: ({ items: [], unread: 0, path: "" })

    function toggleRead(row: var) {
        if (row.unread > 0) {
            session.actions.readItems(row.items);
            return;
        }
        if (navigator.subject !== "" && row.path.includes(navigator.subject)) {
            navigator.close(); // or looking at it would read it again
        }
        session.actions.unreadItem(row.items[0]);
    }

    component TypeTab: Tab {
        required property string type
        required property InboxModel model

        horizontalPadding: Theme.grid // seven of them share a line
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
        TypeTab { model: items; type: "post"; text: qsTr("Posts"); count: page.status.unreadPosts }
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
                page.session.actions.readItems(row.items);
            }
            onReadToggled: page.toggleRead(row)
            onMenuClicked: opener => {
                page.chosen = { items: Array.from(row.items), unread: row.unread, path: row.path };
                menu.openAt(opener);
            }
        }

        EmptyState {
            visible: list.empty
            iconName: "bell"
            title: qsTr("All quiet")
            text: qsTr("Replies, mentions, likes and new followers show up here.")
            action: qsTr("Browse topics")
            onTriggered: page.navigator.open("/topics")
        }
    }
    Menu {
        id: menu

        MenuItem {
            iconName: page.chosen.unread > 0 ? "check" : "bell"
            text: page.chosen.unread > 0 ? qsTr("Mark read") : qsTr("Mark unread")
            onTriggered: page.toggleRead(page.chosen)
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
        text: qsTr("Only the notification is removed.")
        action: qsTr("Remove")
        onConfirmed: page.session.actions.dismissItems(page.chosen.items)
    }
}
