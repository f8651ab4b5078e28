pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// One picture in its own shape, or several as tiles. The sizes come from the list alone, so nothing moves as they load.
Grid {
    id: grid

    required property Session session
    required property var pictures
    required property real room
    required property bool compact
    property fileRow noFile
    readonly property int shown: compact ? Math.min(pictures.length, 3) : pictures.length
    readonly property size fullSize: shown === 1 ? sizeAlone(pictures[0]) : tileSize()
    readonly property real shrink: Math.max(0, Math.min(1, (room - (columns - 1) * spacing) / columns / fullSize.width))

    signal opened(int index)

    // A strip or a tower is cropped, and a speck is enlarged enough to click.
    function sizeAlone(picture: var): size {
        const shape = Math.max(0.6, Math.min(picture.width / picture.height, 4));
        const mostHeight = (compact ? 36 : 90) * Theme.grid;
        const height = Math.max(16 * Theme.grid, Math.min(picture.height, picture.width / shape, mostHeight, Theme.readingWidth / shape));
        return Qt.size(Math.round(height * shape), Math.round(height));
    }

    function tileSize(): size {
        const width = Math.round(compact ? 36 * Theme.grid : Theme.readingWidth / columns);
        return Qt.size(width, Math.round(width * 0.75));
    }

    columns: shown === 4 ? 2 : Math.max(1, Math.min(shown, 3))
    spacing: Theme.grid

    Repeater {
        // By count, so that a like, which renews the list, loads nothing again.
        model: grid.shown

        Pressable {
            id: tile

            required property int index
            readonly property var file: grid.pictures[index] ?? null
            readonly property int more: index === grid.shown - 1 ? grid.pictures.length - grid.shown : 0

            objectName: "tile"
            width: Math.floor(grid.fullSize.width * grid.shrink)
            height: Math.floor(grid.fullSize.height * grid.shrink)
            focusPolicy: grid.compact ? Qt.NoFocus : Qt.TabFocus
            tip: file ? file.alt : ""
            Accessible.name: file ? file.alt || qsTr("Picture: %1").arg(file.name) : ""
            Accessible.description: picture.note
            onClicked: grid.opened(index)

            Picture {
                id: picture

                z: -2 // under the shade of a hover or a press
                anchors.fill: parent
                session: grid.session
                file: tile.file ?? grid.noFile
                fullSize: grid.fullSize
            }
            Label {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: 1.5 * Theme.grid
                leftPadding: 1.5 * Theme.grid
                rightPadding: leftPadding
                visible: tile.more > 0
                text: `+${tile.more}`
                font.weight: Font.DemiBold

                Rectangle {
                    z: -1
                    anchors.fill: parent
                    radius: Theme.grid
                    color: Theme.raised
                }
            }
        }
    }
}
