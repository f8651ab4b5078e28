import QtQuick
import Belfry

// A file that is no picture. It can be saved, and that is all.
Pressable {
    id: card

    required property string name
    required property string size
    property bool compact: false

    objectName: "fileCard"
    implicitHeight: compact ? Theme.control : 11 * Theme.grid
    focusPolicy: compact ? Qt.NoFocus : Qt.TabFocus
    outline: Theme.line
    text: qsTr("Save %1").arg(name)

    Icon {
        id: icon

        x: 3 * Theme.grid
        anchors.verticalCenter: parent.verticalCenter
        name: "file"
    }
    Label {
        anchors.left: icon.right
        anchors.right: amount.left
        anchors.margins: 2 * Theme.grid
        height: card.height
        text: card.name
        elide: Text.ElideMiddle // its ending says what it is
    }
    Caption {
        id: amount

        anchors.right: arrow.left
        anchors.rightMargin: 2 * Theme.grid
        height: card.height
        text: card.size
    }
    Icon {
        id: arrow

        x: card.width - width - icon.x
        anchors.verticalCenter: parent.verticalCenter
        name: "download"
        size: Theme.smallIcon
    }
}
