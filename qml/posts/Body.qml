pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// Someone's Markdown, drawn from the blocks that the backend made of it.
Column {
    id: body

    required property Navigator navigator
    required property var blocks
    property int size: Theme.textSize

    // Of the block that was last selected in, as plain text.
    readonly property string selectedText: selectedPart ? selectedPart.selectedText.replace(/[\u2028\u2029\ufdd0\ufdd1]/g, "\n").trim() : ""
    property TextEdit selectedPart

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
            rightPadding: isCode ? Theme.control : 0
            readOnly: true
            selectByMouse: true
            // A button or a menu that quotes the selection takes the focus first.
            persistentSelection: true
            wrapMode: TextEdit.Wrap
            textFormat: TextEdit.RichText
            text: Theme.proseStyle + (highlighter.html || content)
            color: isQuote ? Theme.quiet : Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.overAccent
            font.pixelSize: body.size
            onLinkActivated: link => body.navigator.openLink(link)
            onSelectedTextChanged: {
                if (selectedText !== "" && body.selectedPart !== part) {
                    body.selectedPart?.deselect();
                    body.selectedPart = part;
                }
            }

            CodeHighlighter {
                id: highlighter

                code: body.blocks[part.index]?.code ?? ""
                language: body.blocks[part.index]?.language ?? ""
            }

            RightClick {
                takes: (x, y) => part.linkAt(x, y) !== "" || part.selectedText !== ""
                onClicked: spot => {
                    const opened = menu.popup() as TextMenu;
                    opened.link = part.linkAt(spot.x, spot.y);
                    opened.selection = part.selectedText === "" ? "" : body.selectedText;
                    opened.openAt(spot);
                }
            }

            Rectangle {
                z: -1
                width: part.isCode ? part.width : 0.75 * Theme.grid
                height: part.height
                radius: Theme.radius
                color: part.isCode ? Theme.inset : Theme.strongLine
                visible: part.isCode || part.isQuote
            }
            When {
                condition: part.isCode

                CopyButton {
                    x: part.width - width - y
                    y: 1.5 * Theme.grid
                    code: part
                }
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
    When {
        condition: (body.blocks[body.blocks.length - 1]?.whole ?? "") !== ""

        Button {
            objectName: "showWhole"
            small: true
            text: qsTr("Show the whole text")
            onClicked: whole.open()

            WholeTextDialog {
                id: whole

                block: body.blocks[body.blocks.length - 1]
            }
        }
    }

    OnDemand {
        id: menu

        TextMenu {
            navigator: body.navigator
        }
    }
}
