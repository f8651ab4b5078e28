pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    readonly property conversationRow conversation: details.conversation
    // The message that was asked for.
    property string marked
    property string editing
    property bool hasOpened: false

    function showMessage(id: string) {
        marked = id;
        list.goTo(id, 3 * Theme.header);
    }

    // A path may end in a message's id.
    function followAnchor() {
        if (navigator.subject === details.key && navigator.reply !== "") {
            showMessage(navigator.reply);
        }
    }

    onFocusWanted: box.takeFocus()
    Component.onCompleted: {
        box.takeFocus();
        followAnchor();
    }
    tools: ConversationTools {
        Layout.leftMargin: page.pane.lead ? 0 : 2.5 * Theme.grid
        session: page.session
        details: details
    }

    ConversationDetails {
        id: details

        session: page.session
        key: page.subject
        inView: page.visible
        onChanged: {
            // More may be unread than the screen holds.
            if (present && !page.hasOpened && page.marked === "" && page.conversation.unread > 5) {
                list.goTo(firstUnread, Theme.header);
            }
            page.hasOpened = present;
        }
    }
    TypingIndicator {
        id: typing

        session: page.session
        conversation: page.conversation.id
    }
    Connections {
        function onDetailChanged() {
            page.followAnchor();
        }

        target: page.navigator
    }
    MessageMenu {
        id: menu

        session: page.session
        details: details
        onAnswerChosen: (id, name) => box.answer(id, name)
        onEditChosen: id => page.editing = id
    }
    PagedList {
        id: list

        objectName: "messages"
        session: page.session
        rowsOpen: false
        verticalLayoutDirection: ListView.BottomToTop
        Accessible.name: qsTr("Conversation")
        rows: MessageModel {
            session: page.session
            conversation: details.key
        }
        delegate: MessageCard {
            width: list.width
            session: page.session
            margin: page.margin
            namesAuthor: page.conversation.isGroup
            marked: page.marked === row.id
            startsUnread: details.firstUnread === row.id
            editing: page.editing === row.id
            onEditEnded: {
                page.editing = "";
                box.takeFocus();
            }
            onMenuWanted: opener => menu.openFor(row, opener)
            onAnsweredClicked: page.showMessage(row.replyTo)
            ListView.onAdd: typing.stop(row.author)
        }

        EmptyState {
            visible: list.empty && details.present
            iconName: "mail"
            title: qsTr("No messages yet")
            text: page.conversation.isGroup ? qsTr("Only the people in this group can read it. People added later do not see earlier messages.")
                : qsTr("Other members cannot see this conversation.")
        }
    }
    Caption {
        objectName: "typing"
        Layout.fillWidth: true
        Layout.leftMargin: page.margin
        Layout.topMargin: Theme.grid
        text: typing.names.length > 1 ? qsTr("Several people are typing…") : typing.names.length === 1 ? qsTr("%1 is typing…").arg(typing.names[0]) : " "
        font.pixelSize: Theme.captionSize
    }
    MessageBox {
        id: box

        Layout.margins: page.margin
        Layout.topMargin: Theme.grid
        Layout.bottomMargin: 5 * Theme.grid
        visible: details.error === ""
        session: page.session
        conversation: details.key
        hint: details.blocksOther ? qsTr("You have blocked this member") : qsTr("Write a message…")
        onTyped: typing.announce()
        onSent: list.goToStart()
    }
}
