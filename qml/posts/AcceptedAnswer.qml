import QtQuick
import QtQuick.Layouts
import Belfry

// The reply that answers a question, shown under it.
Rectangle {
    id: card

    required property Session session
    required property replyRow reply

    signal contextWanted

    objectName: "acceptedAnswer"
    height: Math.ceil(column.height) + 2 * column.y
    radius: 3 * Theme.grid
    color: Theme.clear
    border.color: Theme.accent

    Column {
        id: column

        x: 3.5 * Theme.grid
        y: 3 * Theme.grid
        width: card.width - 2 * x
        spacing: 2 * Theme.grid

        RowLayout {
            width: column.width

            Icon {
                name: "solved"
                color: Theme.accent
            }
            Label {
                Layout.fillWidth: true
                text: qsTr("Answer by %1").arg(card.reply.authorName)
                color: Theme.accent
                font.weight: Font.DemiBold
            }
            TextLink {
                text: qsTr("Go to the reply")
                ink: Theme.quiet
                size: Theme.smallSize
                onClicked: card.contextWanted()
            }
        }
        Body {
            width: column.width
            visible: !card.reply.folded
            navigator: card.session.navigator
            blocks: card.reply.blocks
        }
        Attachments {
            width: column.width
            visible: !card.reply.folded && files.length > 0
            session: card.session
            files: card.reply.files
        }
    }
}
