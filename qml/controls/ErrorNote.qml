import QtQuick
import QtQuick.Layouts
import Belfry

RowLayout {
    id: note

    required property string text

    visible: text !== ""
    spacing: 2 * Theme.grid
    Layout.fillWidth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Icon {
        Layout.alignment: Qt.AlignTop
        name: "warning"
        color: Theme.danger
        size: Theme.smallIcon
    }
    Paragraph {
        text: note.text
        color: Theme.danger
        font.pixelSize: Theme.smallSize
    }
}
