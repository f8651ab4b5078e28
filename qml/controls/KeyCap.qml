import QtQuick
import Belfry

Caption {
    id: cap

    padding: Theme.grid / 2
    leftPadding: 1.5 * Theme.grid
    rightPadding: leftPadding
    font.pixelSize: Theme.captionSize

    Rectangle {
        z: -1
        anchors.fill: cap
        radius: Theme.grid
        color: Theme.inset
        border.color: Theme.strongLine
    }
}
