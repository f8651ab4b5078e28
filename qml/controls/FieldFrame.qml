import QtQuick
import Belfry

Rectangle {
    required property bool focused
    property bool hovered: false

    radius: Theme.radius
    color: Theme.background
    border.color: focused ? Theme.accent : hovered ? Theme.quiet : Theme.strongLine
    border.width: Theme.hairline
}
