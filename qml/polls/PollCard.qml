pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// A post's poll. A click on an option votes for it, and a second takes the vote back.
Column {
    id: card

    required property Session session
    required property postRow post
    readonly property pollRow poll: post.poll
    readonly property bool closed: poll.closed || (poll.hasEnd && poll.closes <= Format.now)

    objectName: "poll"
    spacing: 1.5 * Theme.grid

    Repeater {
        model: card.poll.options.length

        PollOption {
            required property int index

            width: card.width
            enabled: !card.closed
            text: card.poll.options[index] ?? ""
            votes: card.poll.votes[index] ?? 0
            voters: card.poll.voters
            chosen: Array.from(card.poll.myChoices).includes(index)
            multiple: card.poll.multiple
            onClicked: PollActions.toggle(card.session, card.post.id, index)
        }
    }

    RowLayout {
        width: card.width

        Paragraph {
            text: Format.dotted([qsTr("%Ln voter(s)", "", card.poll.voters), card.poll.multiple && !card.closed ? qsTr("choose any") : "",
                card.poll.anonymous ? qsTr("anonymous") : qsTr("votes are public"),
                card.closed ? qsTr("closed") : card.poll.hasEnd ? qsTr("closes %1").arg(Format.period(card.poll.closes, card.poll.closes)) : ""])
            color: Theme.quiet
            font.pixelSize: Theme.smallSize
        }
        Button {
            objectName: "whoVoted"
            visible: !card.poll.anonymous && card.poll.voters > 0
            kind: Button.Link
            small: true
            text: qsTr("Who voted")
            onClicked: voters.open()
        }
    }

    OnDemand {
        id: voters

        ParticipantsDialog {
            session: card.session
            title: qsTr("Who voted")
            topic: Participants.Voters
            subject: card.post.id
        }
    }
}
