import QtQuick
import QtQuick.Layouts
import Belfry

Pressable {
    id: tab

    required property bool current
    property int count: 0

    implicitHeight: Theme.smallControl
    horizontalPadding: 2 * Theme.grid
    Accessible.role: Accessible.PageTab
    Accessible.selected: current

    contentItem: RowLayout {
        spacing: Theme.grid

        Caption {
            text: tab.text
            color: tab.current ? Theme.text : Theme.quiet
            font.weight: tab.current ? Font.DemiBold : Font.Normal
        }
        Caption {
            visible: tab.count > 0
            text: Format.number(tab.count)
            color: Theme.accent
            font.weight: Font.DemiBold
        }
    }

    Rectangle {
        x: tab.leftPadding
        y: tab.height + 1.5 * Theme.grid - height
        width: tab.availableWidth
        height: Theme.focusWidth
        color: Theme.accent
        visible: tab.current
    }
}
