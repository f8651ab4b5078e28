import QtQuick
import QtQuick.Templates as T
import Belfry

T.ScrollBar {
    id: bar

    implicitWidth: 3 * Theme.grid
    padding: Theme.grid / 2
    leftPadding: hovered || pressed ? Theme.grid / 2 : 1.5 * Theme.grid
    minimumSize: 0.06
    hoverEnabled: true
    visible: size > 0 && size < 1

    contentItem: Rectangle {
        radius: width / 2
        color: bar.hovered || bar.pressed ? Theme.quiet : Theme.strongLine
    }
}
