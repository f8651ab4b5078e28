import QtQuick
import QtQuick.Templates as T
import Belfry

// Shows itself over its parent, after a moment, for as long as it exists.
Item {
    id: anchor

    required property string text

    T.ToolTip {
        id: tip

        x: (anchor.width - width) / 2
        y: anchor.mapToItem(null, 0, 0).y > 2 * height ? -height - Theme.grid : anchor.height + Theme.grid
        implicitWidth: Math.min(implicitContentWidth + leftPadding + rightPadding, Theme.formWidth)
        implicitHeight: implicitContentHeight + topPadding + bottomPadding
        margins: Theme.grid
        padding: 1.5 * Theme.grid
        horizontalPadding: 2 * Theme.grid
        delay: Theme.tipDelay
        closePolicy: T.Popup.NoAutoClose
        Component.onCompleted: tip.visible = true

        contentItem: Label {
            text: anchor.text
            color: Theme.background
            font.pixelSize: Theme.captionSize
        }
        background: Rectangle {
            color: Theme.text
            radius: 1.5 * Theme.grid
        }
    }
}
