pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// One of a few choices, side by side. It is one stop for Tab, and the arrow keys choose.
Rectangle {
    id: segments

    required property string name
    required property var labels
    required property int current
    readonly property real margin: Math.round(Theme.grid / 2)

    signal chosen(int index)

    function moveTo(index: int) {
        if (index >= 0 && index < labels.length) {
            chosen(index);
            buttons.itemAt(index).forceActiveFocus(Qt.TabFocusReason);
        }
    }

    implicitHeight: 8 * Theme.grid
    radius: Theme.radius
    color: Theme.sidebar
    Accessible.role: Accessible.Grouping
    Accessible.name: name
    Keys.onLeftPressed: moveTo(current - 1)
    Keys.onRightPressed: moveTo(current + 1)

    Repeater {
        id: buttons

        model: segments.labels.length

        Pressable {
            id: button

            required property int index
            readonly property bool isCurrent: index === segments.current

            x: segments.margin + index * width
            y: segments.margin
            z: isCurrent ? 1 : 0
            width: (segments.width - 2 * segments.margin) / segments.labels.length
            height: segments.height - 2 * segments.margin
            horizontalPadding: segments.margin
            radius: Theme.radius - segments.margin
            fill: isCurrent ? Theme.raised : Theme.clear
            outline: isCurrent ? Theme.strongLine : Theme.clear
            focusPolicy: isCurrent || activeFocus ? Qt.TabFocus : Qt.NoFocus
            text: segments.labels[index]
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: isCurrent
            onClicked: segments.chosen(index)

            contentItem: Caption {
                text: button.text
                color: button.isCurrent ? Theme.text : Theme.quiet
                font.weight: button.isCurrent ? Font.DemiBold : Font.Normal
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
