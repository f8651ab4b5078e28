import QtQuick
import Belfry

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.focusWidth - Theme.hairline
    radius: Theme.radius + Theme.focusWidth
    color: Theme.clear
    border.color: Theme.accent
    border.width: Theme.focusWidth
}
