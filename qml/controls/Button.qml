import QtQuick
import QtQuick.Layouts
import Belfry

Pressable {
    id: button

    enum Kind { Plain, Primary, Danger, Quiet, Link }

    property int kind: Button.Plain
    property string iconName
    property bool small: false
    readonly property bool filled: kind === Button.Primary || kind === Button.Danger
    readonly property color ink: filled && !enabled ? Theme.quiet : filled ? Theme.overAccent : kind === Button.Link ? Theme.accent : kind === Button.Quiet ? Theme.quiet : Theme.text

    implicitHeight: small ? Theme.smallControl : Theme.control
    horizontalPadding: (kind === Button.Quiet || kind === Button.Link ? 2 : small ? 3 : 4) * Theme.grid
    opacity: enabled || filled ? 1 : Theme.disabledOpacity
    fill: filled && !enabled ? Theme.line : kind === Button.Primary ? Theme.accent : kind === Button.Danger ? Theme.danger : Theme.clear
    outline: kind === Button.Plain ? Theme.strongLine : Theme.clear

    contentItem: Item {
        implicitWidth: children[0].implicitWidth

        RowLayout {
            anchors.centerIn: parent
            width: Math.min(implicitWidth, parent.width)
            spacing: (button.small ? 1.5 : 2) * Theme.grid

            Icon {
                name: button.iconName
                color: button.ink
                size: button.small ? Theme.smallIcon : Theme.icon
            }
            Label {
                Layout.fillWidth: true
                text: button.text
                color: button.ink
                font.pixelSize: button.small ? Theme.smallSize : Theme.textSize
                font.weight: button.filled ? Font.DemiBold : button.kind === Button.Plain ? Font.Medium : Font.Normal
            }
        }
    }
}
