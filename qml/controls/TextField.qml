pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

T.TextField {
    id: field

    // Not `placeholderText`, which Qt's styles read as markup.
    property string hint
    property bool framed: true

    implicitWidth: Theme.menuWidth
    implicitHeight: Theme.control
    leftPadding: framed ? 3 * Theme.grid : 0
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: Theme.textSize
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.overAccent
    selectByMouse: true
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.name: hint
    onActiveFocusChanged: {
        if (activeFocus && (focusReason === Qt.TabFocusReason || focusReason === Qt.BacktabFocusReason)) {
            selectAll();
        }
    }

    background: FieldFrame {
        visible: field.framed
        focused: field.activeFocus
        hovered: field.hovered
    }

    Label {
        anchors.fill: parent
        leftPadding: field.leftPadding
        rightPadding: field.rightPadding
        text: field.hint
        font: field.font
        color: Theme.quiet
        visible: field.length === 0 && field.preeditText === ""
    }

    RightClick {
        onClicked: spot => (menu.popup() as Menu).openAt(spot)
    }

    OnDemand {
        id: menu

        EditMenu {
            input: field
            isSecret: field.echoMode !== TextInput.Normal
            onPasteChosen: field.paste()
        }
    }
}
