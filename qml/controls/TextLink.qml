import QtQuick
import Belfry

// A name in a line of text, which leads somewhere.
Pressable {
    id: link

    property color ink: Theme.text
    property bool strong: false
    property int size: Theme.textSize

    baselineOffset: contentItem.baselineOffset
    Accessible.role: Accessible.Link

    background: Item {
        FocusRing {
            visible: link.visualFocus
        }
    }
    contentItem: Label {
        text: link.text
        color: link.ink
        font.pixelSize: link.size
        font.weight: link.strong ? Font.DemiBold : Font.Normal
        font.underline: link.hovered
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
}
