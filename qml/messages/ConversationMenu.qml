import QtQuick
import Belfry

// What can be done with any conversation. What is put inside comes after these.
Menu {
    id: menu

    required property Session session
    required property conversationRow conversation

    MenuItem {
        applies: menu.conversation.unread > 0
        iconName: "check"
        text: qsTr("Mark as read")
        onTriggered: ConversationActions.markRead(menu.session, menu.conversation.id)
    }
    MenuItem {
        iconName: "mute"
        text: menu.conversation.muted ? qsTr("Unmute") : qsTr("Mute")
        onTriggered: ConversationActions.mute(menu.session, menu.conversation.id, !menu.conversation.muted)
    }
    MenuItem {
        iconName: "archive"
        text: menu.conversation.archived ? qsTr("Unarchive") : qsTr("Archive")
        onTriggered: ConversationActions.archive(menu.session, menu.conversation.id, !menu.conversation.archived)
    }
}
