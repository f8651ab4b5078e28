import QtQuick
import Belfry

Item {
    id: icon

    required property string name
    property color color: Theme.quiet
    property int size: Theme.icon

    implicitWidth: size
    implicitHeight: size
    visible: name !== ""

    Image {
        anchors.centerIn: parent
        width: icon.size
        height: icon.size
        sourceSize.width: icon.size
        sourceSize.height: icon.size
        source: icon.name ? `image://icon/${icon.name}/${String(icon.color).slice(1)}` : ""
    }
}
