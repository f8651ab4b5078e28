import QtQuick
import Belfry

Rectangle {
    id: badge

    required property int count

    visible: count > 0
    implicitHeight: 4.5 * Theme.grid
    implicitWidth: Math.max(5.5 * Theme.grid, label.implicitWidth + 3 * Theme.grid)
    radius: height / 2
    color: Theme.accent

    Label {
        id: label

        anchors.centerIn: parent
        text: Format.number(badge.count)
        color: Theme.overAccent
        font.pixelSize: Theme.captionSize
        font.weight: Font.DemiBold
    }
}
