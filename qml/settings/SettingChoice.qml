import QtQuick
import Belfry

// Segments beside their name, or under it where there is no room.
Item {
    id: choice

    property alias name: segments.name
    property alias labels: segments.labels
    property alias current: segments.current
    readonly property real padding: 2 * Theme.grid
    readonly property bool stacked: width < Theme.formWidth

    signal chosen(int index)

    implicitHeight: segments.y + segments.height + padding

    Label {
        id: label

        x: choice.padding
        y: choice.padding
        width: (choice.stacked ? choice.width : segments.x) - 2 * choice.padding
        height: choice.stacked ? implicitHeight : segments.height
        text: choice.name
    }
    Segments {
        id: segments

        x: choice.width - width - choice.padding
        y: choice.padding + (choice.stacked ? label.implicitHeight + choice.padding : 0)
        width: choice.stacked ? choice.width - 2 * choice.padding : 76 * Theme.grid
        onChosen: index => choice.chosen(index)
    }
}
