import QtQuick
import QtQuick.Layouts
import Belfry

// Shows `on`, and leaves changing it to whoever handles `clicked`. With no `text` it is the track alone.
Pressable {
    id: control

    required property bool on
    property string help

    padding: 2 * Theme.grid
    Accessible.role: Accessible.CheckBox
    Accessible.description: help
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onToggleAction: clicked()

    contentItem: RowLayout {
        spacing: 4 * Theme.grid

        Explained {
            visible: control.text !== ""
            text: control.text
            help: control.help
        }
        Rectangle {
            implicitWidth: 9 * Theme.grid
            implicitHeight: 5 * Theme.grid
            radius: height / 2
            color: control.on ? Theme.accent : Theme.clear
            border.color: control.on ? Theme.accent : Theme.quiet

            Rectangle {
                property real travel: control.on ? 1 : 0

                x: y + travel * (parent.width - parent.height)
                y: Math.round(0.75 * Theme.grid)
                width: height
                height: parent.height - 2 * y
                radius: height / 2
                color: control.on ? Theme.overAccent : Theme.quiet

                Behavior on travel {
                    NumberAnimation { duration: Theme.quick }
                }
            }
        }
    }
}
