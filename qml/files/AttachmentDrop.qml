import QtQuick
import Belfry

DropArea {
    id: area

    required property AttachmentTray tray

    objectName: "drop"
    keys: ["text/uri-list"]
    onDropped: drop => {
        tray.attach(drop.urls);
        drop.accept(Qt.CopyAction); // never a move, which would have the file deleted
    }

    Rectangle {
        anchors.fill: parent
        visible: area.containsDrag
        radius: 3 * Theme.grid
        color: Theme.selection
        border.color: Theme.accent
        border.width: Theme.focusWidth

        Label {
            anchors.centerIn: parent
            text: qsTr("Drop to attach")
            color: Theme.accent
            font.weight: Font.DemiBold
        }
    }
}
