pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// Someone's Markdown, drawn from the blocks that the backend made of it.
Column {
    id: body

    required property Navigator navigator
    required property var blocks
    property int size: Theme.textSize

    spacing: 2.5 * Theme.grid

    Repeater {
        // By count, so that a like, which renews the list, leaves the text and its selection alone.
        model: body.blocks.length

        TextEdit {
            id: part

            required property int index
            readonly property string content: body.blocks[index]?.content ?? ""
            readonly property bool isCode: body.blocks[index]?.isCode ?? false
            readonly property bool isQuote: body.blocks[index]?.isQuote ?? false

            width: body.width
            padding: isCode ? 3 * Theme.grid : 0
            leftPadding: isCode || isQuote ? 3.5 * Theme.grid : 0
            readOnly: true
            selectByMouse: true
            wrapMode: TextEdit.Wrap
            textFormat: TextEdit.RichText
            text: Theme.proseStyle + content
            color: isQuote ? Theme.quiet : Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.overAccent
            font.pixelSize: body.size
            onLinkActivated: link => body.navigator.openLink(link)

            Rectangle {
                z: -1
                width: part.isCode ? part.width : 0.75 * Theme.grid
                height: part.height
                radius: Theme.radius
                color: part.isCode ? Theme.inset : Theme.strongLine
                visible: part.isCode || part.isQuote
            }
            HoverHandler {
                id: pointer

                cursorShape: part.hoveredLink ? Qt.PointingHandCursor : Qt.IBeamCursor
            }
            // A link's words can say anything, so its address is shown before it is followed.
            When {
                condition: part.hoveredLink !== "" && !part.hoveredLink.startsWith("/")

                Tip {
                    x: pointer.point.position.x
                    y: pointer.point.position.y - 3 * Theme.grid
                    text: part.hoveredLink
                }
            }
        }
    }
}
