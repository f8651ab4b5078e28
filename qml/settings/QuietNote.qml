import QtQuick
import QtQuick.Layouts
import Belfry

// In the sidebar's foot, for as long as popups are held back.
Pressable {
    id: note

    required property Quiet quiet

    objectName: "quietNote"
    visible: quiet.holds
    implicitHeight: 8.5 * Theme.grid
    horizontalPadding: 2.5 * Theme.grid
    text: quiet.description
    tip: text

    contentItem: RowLayout {
        spacing: 2 * Theme.grid

        Icon {
            name: "moon"
            color: Theme.accent
            size: Theme.smallIcon
        }
        Caption {
            Layout.fillWidth: true
            text: note.text
            color: Theme.accent
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.captionSize - 1
        }
    }
}
