import QtQuick
import Belfry

// Replies under an opening item that scrolls with them. Qt 6.4 cannot use a bound component as a header,
// so the item is made by the page and adopted here.
PagedList {
    id: list

    required property Item opening
    property real lastOrigin: 0

    rowsOpen: false
    // The opening grows upward as it is laid out, and would leave its own top out of sight.
    onOriginYChanged: {
        const wasAtTop = Math.abs(contentY - lastOrigin) < 1;
        lastOrigin = originY;
        if (wasAtTop) {
            contentY = originY;
        }
    }
    Component.onCompleted: opening.parent = headerItem

    header: Item {
        height: childrenRect.height
    }
    footer: Item {
        height: 4 * Theme.grid
    }
}
