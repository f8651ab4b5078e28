import QtQuick
import Belfry

Page {
    id: page

    title: qsTr("Upcoming")
    onFocusWanted: list.forceActiveFocus()

    tools: [
        IconButton {
            visible: !events.past && events.count > 0
            iconName: "download"
            text: qsTr("Save all for your calendar")
            onClicked: chooser.ask(page.session.status.communityName)
        },
        Button {
            objectName: "newEvent"
            kind: Button.Link
            small: true
            text: qsTr("New event")
            onClicked: page.navigator.open("/new#event")
        }
    ]

    TabBar {
        Tab {
            text: qsTr("Coming up")
            current: !events.past
            onClicked: events.past = false
        }
        Tab {
            text: qsTr("Past")
            current: events.past
            onClicked: events.past = true
        }
    }

    PostList {
        id: list

        session: page.session
        Accessible.name: page.title

        rows: EventListModel {
            id: events

            session: page.session
        }

        EmptyState {
            visible: list.empty
            iconName: "event"
            title: events.past ? qsTr("No past events") : qsTr("Nothing is planned")
            text: events.past ? "" : qsTr("Post an event, and members can say whether they are going.")
            action: events.past ? "" : qsTr("New event")
            onTriggered: page.navigator.open("/new#event")
        }
    }

    CalendarChooser {
        id: chooser

        session: page.session
    }
}
