pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    title: conversations.archived ? qsTr("Archived") : qsTr("Messages")
    onFocusWanted: list.forceActiveFocus()
    tools: [
        IconButton {
            objectName: "showArchived"
            iconName: "archive"
            ink: conversations.archived ? Theme.accent : Theme.quiet
            text: conversations.archived ? qsTr("Back to your conversations") : qsTr("Archived conversations")
            onClicked: conversations.archived = !conversations.archived
        },
        Button {
            objectName: "newGroup"
            kind: Button.Link
            small: true
            text: qsTr("New group")
            onClicked: newGroup.open()
        },
        Button {
            objectName: "newMessage"
            kind: Button.Link
            small: true
            text: qsTr("New message")
            onClicked: picker.open()
        }
    ]

    PagedList {
        id: list

        session: page.session
        Accessible.name: page.title
        rows: ConversationModel {
            id: conversations

            session: page.session
        }
        delegate: ConversationCard {
            session: page.session
            selected: page.navigator.detail === Navigator.Conversation && page.navigator.subject === row.key
            onClicked: page.navigator.open(`/messages/${row.key}`)
        }

        EmptyState {
            visible: list.empty
            iconName: conversations.archived ? "archive" : "mail"
            title: conversations.archived ? qsTr("Nothing is archived") : qsTr("No messages yet")
            text: conversations.archived ? qsTr("A conversation that you archive stays here until it gets a new message.")
                : qsTr("Write privately to another member, or keep notes to yourself.")
            action: conversations.archived ? "" : qsTr("New message")
            onTriggered: picker.open()
        }
    }
    MemberPicker {
        id: picker

        session: page.session
        title: qsTr("New message")
        onPicked: handle => page.navigator.open(`/messages/${handle}`)
    }
    OnDemand {
        id: newGroup

        NewGroupDialog {
            session: page.session
        }
    }
}
