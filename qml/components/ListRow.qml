import QtQuick
import Belfry

// A row that opens something. Its list takes the focus, so that Tab passes a long list in one step.
Pressable {
    id: row

    property bool selected: false

    // The F key, which stands for a Follow button in the row.
    signal followKeyPressed

    width: ListView.view ? ListView.view.width : implicitWidth
    height: Math.ceil(implicitHeight) // or the rows below would fall between pixels
    padding: 3.5 * Theme.grid
    horizontalPadding: 4.5 * Theme.grid
    radius: 0
    fill: selected ? Theme.selection : Theme.clear
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Keys.onPressed: event => {
        if (event.key === Qt.Key_F && event.modifiers === Qt.NoModifier) {
            followKeyPressed();
        }
    }

    Rule {
        anchors.bottom: parent.bottom
        width: parent.width
    }
    FocusRing {
        anchors.margins: Theme.hairline
        radius: Theme.grid
        visible: row.activeFocus
    }
}
