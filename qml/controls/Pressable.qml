pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

// What every button is made from: its hover, pressed, focus and disabled looks, and its keys.
T.AbstractButton {
    id: control

    property color fill: Theme.clear
    property color outline: Theme.clear
    property real radius: Theme.radius
    property string tip
    // A tip has done its job once the button is pressed.
    property bool wasPressed: false

    function clickOnEnter(event: var) {
        event.accepted = !(event.modifiers & Qt.ControlModifier); // Ctrl+Enter sends, from anywhere in an editor
        if (event.accepted) {
            clicked();
        }
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    hoverEnabled: enabled
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.role: Accessible.Button
    Accessible.name: text
    onPressed: wasPressed = true
    onHoveredChanged: wasPressed = false
    Keys.onReturnPressed: event => clickOnEnter(event)
    Keys.onEnterPressed: event => clickOnEnter(event)

    background: Rectangle {
        color: control.fill
        radius: control.radius
        border.color: control.outline
        border.width: control.outline.a > 0 ? Theme.hairline : 0

        Rectangle {
            anchors.fill: parent
            radius: control.radius
            color: control.down ? Theme.press : Theme.hover
            visible: control.hovered || control.down
        }
        FocusRing {
            visible: control.visualFocus
        }
    }

    When {
        condition: control.tip !== "" && control.hovered && !control.wasPressed

        Tip {
            width: control.width
            height: control.height
            text: control.tip
        }
    }
}
