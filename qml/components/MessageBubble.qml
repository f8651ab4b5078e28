import QtQuick
import Belfry

Item {
    id: message

    required property Navigator navigator
    required property messageRow row
    required property real margin
    required property bool online
    readonly property real room: (width - 2 * margin) * 0.82

    implicitHeight: bubble.height + time.height + 4 * Theme.grid

    // Measures the text unwrapped, so that a short message gets a short bubble.
    Label {
        id: ruler

        visible: false
        textFormat: Text.RichText
        text: message.row.blocks.length === 1 ? Theme.proseStyle + message.row.blocks[0].content : ""
    }
    Rectangle {
        id: bubble

        x: message.row.mine ? message.width - message.margin - width : message.margin
        y: 3 * Theme.grid
        width: ruler.text ? Math.min(message.room, Math.ceil(ruler.implicitWidth) + 7.5 * Theme.grid) : message.room
        height: body.height + 4.5 * Theme.grid
        radius: 3.5 * Theme.grid
        color: message.row.mine ? Theme.selection : Theme.inset
        Accessible.role: Accessible.Grouping
        Accessible.name: message.row.authorName

        Body {
            id: body

            x: 3.5 * Theme.grid
            y: 2.5 * Theme.grid
            width: bubble.width - 2 * x
            navigator: message.navigator
            blocks: message.row.blocks
        }
    }
    Caption {
        id: time

        x: message.row.mine ? bubble.x + bubble.width - width - Theme.grid : bubble.x + Theme.grid
        y: bubble.y + bubble.height + Theme.grid
        text: Format.dotted([Format.ago(message.row.created), Format.remark(false, message.row.unsent, message.online)])
        font.pixelSize: Theme.captionSize
    }
}
