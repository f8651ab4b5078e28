pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    property string chosenItem

    title: qsTr("Not sent")
    onFocusWanted: list.forceActiveFocus()

    PagedList {
        id: list

        objectName: "outbox"
        session: page.session
        rowsOpen: false
        Accessible.name: page.title
        rows: OutboxModel {
            session: page.session
        }
        delegate: OutboxCard {
            width: list.width
            session: page.session
            onDiscardClicked: {
                page.chosenItem = row.id;
                row.text ? discarding.open() : session.actions.discardRefused(row.id);
            }
        }

        EmptyState {
            visible: list.empty
            iconName: "cloud-done"
            title: qsTr("Everything has been sent")
            text: qsTr("What you write offline waits here until it is sent, and so does anything the server would not accept.")
        }
    }
    ConfirmDialog {
        id: discarding

        title: qsTr("Discard this text?")
        text: qsTr("This is the only copy. This cannot be undone.")
        action: qsTr("Discard")
        onConfirmed: page.session.actions.discardRefused(page.chosenItem)
    }
}
