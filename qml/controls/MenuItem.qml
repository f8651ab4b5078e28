import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

T.MenuItem {
    id: item

    property string iconName
    property bool dangerous: false
    property int count: 0
    // An item that does not apply takes no room, and the arrow keys pass it by.
    property bool applies: true

    visible: applies
    enabled: applies
    implicitHeight: applies ? 8 * Theme.grid : 0
    horizontalPadding: 2.5 * Theme.grid
    hoverEnabled: true
    Accessible.role: Accessible.MenuItem
    Accessible.name: text

    background: Rectangle {
        radius: 1.5 * Theme.grid
        color: item.highlighted ? Theme.press : Theme.clear
    }
    contentItem: RowLayout {
        spacing: 2.5 * Theme.grid

        Icon {
            visible: true
            name: item.checkable ? (item.checked ? "check" : "") : item.iconName
            color: item.dangerous ? Theme.danger : item.checkable ? Theme.accent : Theme.quiet
            size: Theme.smallIcon
        }
        Label {
            Layout.fillWidth: true
            text: item.text
            color: item.dangerous ? Theme.danger : Theme.text
        }
        Badge {
            count: item.count
        }
    }
}
