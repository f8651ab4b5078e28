import QtQuick
import QtQuick.Templates as T
import Belfry

// Shows its text over itself, after a moment, for as long as it exists.
Item {
    id: anchor

    required property string text

    function show() {
        const overlay = T.Overlay.overlay;
        if (overlay) {
            const corner = mapToItem(overlay, 0, 0);
            const above = corner.y - bubble.height - Theme.grid;
            bubble.x = Math.round(Math.max(Theme.grid, Math.min(corner.x + (width - bubble.width) / 2, overlay.width - bubble.width - Theme.grid)));
            bubble.y = Math.round(above > 0 ? above : corner.y + height + Theme.grid);
            bubble.parent = overlay;
        }
    }

    Timer {
        interval: Theme.tipDelay
        running: true
        onTriggered: anchor.show()
    }
    Rectangle {
        id: bubble

        z: 1
        width: label.width + 4 * Theme.grid
        height: label.height + 3 * Theme.grid
        visible: parent !== anchor && anchor.visible
        radius: 1.5 * Theme.grid
        color: Theme.text

        Label {
            id: label

            anchors.centerIn: parent
            width: Math.min(implicitWidth, Theme.formWidth, Window.width - 6 * Theme.grid)
            text: anchor.text
            color: Theme.background
            font.pixelSize: Theme.captionSize
        }
    }
}
