import QtQuick
import Belfry

Rectangle {
    id: avatar

    required property string handle
    required property string name
    property int size: Theme.avatar

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Theme.avatarColor(handle)

    Label {
        anchors.centerIn: parent
        text: avatar.name ? String.fromCodePoint(avatar.name.codePointAt(0)).toUpperCase() : ""
        color: Theme.overAvatar
        font.pixelSize: Math.round(avatar.size * 0.4)
        font.weight: Font.DemiBold
    }
}
