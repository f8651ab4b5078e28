import QtQuick
import Belfry

// Its `text` is its accessible name.
Pressable {
    id: button

    required property bool selected
    property string glyph
    property int size: Theme.titleSize

    implicitWidth: Theme.control
    implicitHeight: Theme.control
    fill: selected ? Theme.selection : Theme.clear
    Accessible.selected: selected

    Label {
        anchors.centerIn: parent
        text: button.glyph
        font.pixelSize: button.size
    }
}
