pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// A post's event, and whether the member is going.
Rectangle {
    id: card

    required property Session session
    required property postRow post
    readonly property eventRow event: post.event

    objectName: "event"
    height: Math.ceil(column.height) + 2 * column.y
    radius: 3 * Theme.grid
    color: Theme.clear
    border.color: Theme.strongLine

    Column {
        id: column

        x: 3.5 * Theme.grid
        y: x
        width: card.width - 2 * x
        spacing: 3 * Theme.grid

        EventLine {
            width: column.width
            event: card.event
        }

        Flow {
            width: column.width
            spacing: 2 * Theme.grid

            Repeater {
                model: [["yes", qsTr("Going")], ["maybe", qsTr("Maybe")], ["no", qsTr("Not going")]]

                Button {
                    required property var modelData
                    readonly property string answer: modelData[0]
                    readonly property int count: card.event[answer]
                    readonly property bool isMine: card.event.myAnswer === answer

                    objectName: `rsvp-${answer}`
                    kind: isMine ? Button.Primary : Button.Plain
                    small: true
                    iconName: isMine ? "check" : ""
                    text: Format.dotted([modelData[1], count > 0 ? Format.number(count) : ""])
                    onClicked: EventActions.answer(card.session, card.post.id, isMine ? "" : answer)
                }
            }
        }

        Flow {
            x: -2 * Theme.grid
            width: column.width - x

            Button {
                objectName: "whoIsGoing"
                kind: Button.Link
                small: true
                text: qsTr("Who is going")
                onClicked: guests.open()
            }
            Button {
                kind: Button.Link
                small: true
                text: qsTr("Add to calendar")
                onClicked: chooser.ask(card.post.title || qsTr("Event"))
            }
            Button {
                objectName: "editEvent"
                visible: card.post.mine
                kind: Button.Link
                small: true
                text: qsTr("Change time or place")
                onClicked: editing.open()
            }
        }
    }

    CalendarChooser {
        id: chooser

        session: card.session
        post: card.post.id
    }

    OnDemand {
        id: guests

        ParticipantsDialog {
            session: card.session
            title: qsTr("Who is going")
            topic: Participants.Guests
            subject: card.post.id
        }
    }

    OnDemand {
        id: editing

        EventDialog {
            session: card.session
            post: card.post
        }
    }
}
