import QtQuick
import Belfry

// An event's day as a leaf of a calendar, beside its time and place.
Row {
    id: line

    required property eventRow event
    // What follows the place.
    property string note

    spacing: 3 * Theme.grid

    Rectangle {
        width: 11 * Theme.grid
        height: width
        radius: Theme.radius
        color: Theme.background
        border.color: Theme.strongLine

        Caption {
            y: Theme.grid
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: Format.dated(line.event.starts, "MMM")
            color: Theme.accent
            font.pixelSize: Theme.captionSize
            font.weight: Font.DemiBold
        }
        Label {
            y: 4.5 * Theme.grid
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: line.event.present ? line.event.starts.getDate() : ""
            font.pixelSize: Theme.headingSize
            font.weight: Font.Bold
        }
    }

    Column {
        id: words

        width: line.width - x
        topPadding: details.visible ? Theme.grid / 2 : 3 * Theme.grid

        Paragraph {
            objectName: "eventTime"
            width: words.width
            text: line.event.present ? Format.period(line.event.starts, line.event.ends) : ""
            font.weight: Font.DemiBold
        }
        Paragraph {
            id: details

            width: words.width
            text: Format.dotted([line.event.place, line.note])
            color: Theme.quiet
            font.pixelSize: Theme.smallSize
        }
    }
}
