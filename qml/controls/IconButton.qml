import QtQuick
import Belfry

// Its `text` is its tip and its accessible name.
Pressable {
    id: button

    required property string iconName
    property color ink: Theme.quiet
    property bool small: false

    implicitWidth: small ? Theme.smallControl : 8 * Theme.grid
    implicitHeight: implicitWidth
    tip: text

    contentItem: Icon {
        name: button.iconName
        color: button.ink
        size: button.small ? Theme.smallIcon : Theme.icon
    }
}
