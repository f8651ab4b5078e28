import QtQuick
import Belfry

Rectangle {
    id: bar

    required property int percent

    implicitHeight: 2 * Theme.grid
    radius: height / 2
    color: Theme.line
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("%1%").arg(percent)

    Rectangle {
        width: Math.max(height, bar.width * bar.percent / 100)
        height: bar.height
        radius: bar.radius
        color: Theme.accent
    }
}
