pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// What menus and dialogs stand on. Its shadow is a few rings, because the software renderer has no effects.
Item {
    id: surface

    property real radius: 2.5 * Theme.grid

    Repeater {
        model: 4

        Rectangle {
            required property int index

            anchors.fill: parent
            anchors.margins: -(index + 1) * Theme.grid / 2
            anchors.topMargin: anchors.margins / 2
            anchors.bottomMargin: anchors.margins * 1.5
            radius: surface.radius - anchors.margins
            color: Theme.shadow
        }
    }
    Rectangle {
        anchors.fill: parent
        radius: surface.radius
        color: Theme.raised
        border.color: Theme.line
    }
}
