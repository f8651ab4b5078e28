pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// What can be done with a message, and the questions asked first.
Item {
    id: holder

    required property Session session
    required property ConversationDetails details
    // A copy: the row may scroll away, or change, while the menu is up.
    property var message: ({ id: "", authorName: "", body: "", mine: false, waitingItem: "", hasReactions: false })
    property Item anchor

    signal answerChosen(string id, string name)
    signal editChosen(string id)

    function openFor(row: messageRow, opener: Item) {
        message = { id: row.id, authorName: row.authorName, body: row.body, mine: row.mine, waitingItem: row.waitingItem,
            hasReactions: row.reactions.length > 0 };
        anchor = opener;
        (menu.popup() as Menu).openAt(opener);
    }

    visible: false

    OnDemand {
        id: menu

        Menu {
            MenuItem {
                iconName: "smile"
                text: qsTr("React…")
                onTriggered: reacting.openFor("message", holder.message.id, holder.anchor)
            }
            MenuItem {
                applies: holder.message.hasReactions
                iconName: "members"
                text: qsTr("Who reacted")
                onTriggered: responses.open()
            }
            MenuItem {
                iconName: "answer"
                text: qsTr("Reply")
                onTriggered: holder.answerChosen(holder.message.id, holder.message.authorName)
            }
            MenuItem {
                applies: holder.message.mine
                iconName: "pen"
                text: qsTr("Edit")
                onTriggered: holder.editChosen(holder.message.id)
            }
            MenuItem {
                iconName: "copy"
                text: qsTr("Copy text")
                onTriggered: holder.session.actions.copy(holder.message.body)
            }
            MenuItem {
                applies: !holder.message.mine
                iconName: "report"
                text: qsTr("Report…")
                onTriggered: reporting.open()
            }
            MenuItem {
                applies: holder.message.waitingItem !== ""
                dangerous: true
                iconName: "close"
                text: qsTr("Cancel sending")
                onTriggered: holder.session.actions.discardRefused(holder.message.waitingItem)
            }
            MenuItem {
                applies: holder.message.mine && holder.message.waitingItem === ""
                dangerous: true
                iconName: "trash"
                text: qsTr("Delete…")
                onTriggered: deleting.open()
            }
        }
    }
    OnDemand {
        id: reporting

        ReportDialog {
            actions: holder.session.actions
            kind: "message"
            subject: holder.message.id
            isPrivate: true
            moderating: ModerationActions {
                session: holder.session
            }
        }
    }
    OnDemand {
        id: deleting

        ConfirmDialog {
            title: qsTr("Delete this message?")
            text: qsTr("It will be deleted for everyone in the conversation. This cannot be undone.")
            action: qsTr("Delete")
            onConfirmed: holder.details.deleteMessage(holder.message.id)
        }
    }

    ReactionPicker {
        id: reacting

        session: holder.session
    }

    OnDemand {
        id: responses

        ParticipantsDialog {
            session: holder.session
            title: qsTr("Who reacted")
            topic: Participants.OfMessage
            subject: holder.message.id
        }
    }
}
