import QtQuick
import QtQuick.Layouts
import Belfry

// An icon and its number. Its `text` says what a click does.
Pressable {
    id: counter

    required property string iconName
    required property real count
    property color ink: Theme.quiet

    implicitHeight: 6.5 * Theme.grid
    horizontalPadding: 1.5 * Theme.grid
    tip: text
    Accessible.description: Format.number(count)

    contentItem: RowLayout {
        spacing: 1.5 * Theme.grid

        Icon {
            name: counter.iconName
            color: counter.ink
            size: Theme.smallIcon
        }
        Caption {
            visible: counter.count > 0
            text: Format.number(counter.count)
            color: counter.ink
        }
    }
}
