pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// The emoji under a post, a reply or a message. A click adds one's own, or takes it back.
Flow {
    id: bar

    required property Session session
    // "post", "reply" or "message".
    required property string kind
    required property string subject
    required property var reactions
    property bool focusable: true

    objectName: "reactions"
    topPadding: Theme.grid / 2
    spacing: Theme.grid

    Repeater {
        model: bar.reactions.length

        Pressable {
            id: chip

            required property int index
            readonly property var reaction: bar.reactions[index] ?? { emoji: "", count: 0, mine: false }

            objectName: "reaction"
            implicitHeight: 6.5 * Theme.grid
            horizontalPadding: 2 * Theme.grid
            radius: height / 2
            fill: reaction.mine ? Theme.selection : Theme.clear
            outline: reaction.mine ? Theme.accent : Theme.strongLine
            focusPolicy: bar.focusable ? Qt.TabFocus : Qt.NoFocus
            text: `${reaction.emoji} ${Format.number(reaction.count)}`
            tip: reaction.mine ? qsTr("Remove your reaction") : qsTr("Add your reaction")
            onClicked: ReactionActions.set(bar.session, bar.kind, bar.subject, reaction.emoji, !reaction.mine)

            contentItem: Label {
                text: chip.text
                color: chip.reaction.mine ? Theme.accent : Theme.quiet
            }
        }
    }
}
