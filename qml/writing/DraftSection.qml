import QtQuick
import QtQuick.Layouts
import Belfry

// A part of a new post that can be taken off again: its poll, its event, or its time.
Rectangle {
    id: section

    required property string iconName
    required property string title
    required property string removal
    readonly property real innerWidth: column.width
    default property alias content: column.data

    signal removed

    height: Math.ceil(column.height) + column.y + column.x
    radius: 3 * Theme.grid
    color: Theme.clear
    border.color: Theme.strongLine

    Column {
        id: column

        parent: section
        x: 3.5 * Theme.grid
        y: 2 * Theme.grid
        width: section.width - 2 * x
        spacing: 2 * Theme.grid

        RowLayout {
            width: column.width + 1.5 * Theme.grid
            spacing: 2 * Theme.grid

            Icon {
                name: section.iconName
                color: Theme.accent
            }
            Label {
                Layout.fillWidth: true
                text: section.title
                font.weight: Font.DemiBold
            }
            IconButton {
                objectName: "removeSection"
                small: true
                iconName: "close"
                text: section.removal
                onClicked: section.removed()
            }
        }
    }
}
