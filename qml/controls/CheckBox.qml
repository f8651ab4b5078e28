import QtQuick
import QtQuick.Layouts
import Belfry

Pressable {
    id: box

    checkable: true
    implicitHeight: Theme.smallControl
    horizontalPadding: 1.5 * Theme.grid
    Accessible.role: Accessible.CheckBox

    contentItem: RowLayout {
        spacing: 1.5 * Theme.grid

        Rectangle {
            implicitWidth: Theme.smallIcon
            implicitHeight: Theme.smallIcon
            radius: Theme.grid
            color: box.checked ? Theme.accent : Theme.clear
            border.color: box.checked ? Theme.accent : Theme.quiet

            Icon {
                anchors.centerIn: parent
                name: box.checked ? "check" : ""
                color: Theme.overAccent
                size: 3.5 * Theme.grid
            }
        }
        Caption {
            Layout.fillWidth: true
            text: box.text
        }
    }
}
