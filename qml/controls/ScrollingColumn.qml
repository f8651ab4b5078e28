import QtQuick
import QtQuick.Templates as T
import Belfry

// A column that scrolls, and keeps the control that has the keyboard in view.
Flickable {
    id: sheet

    readonly property real innerWidth: width - 2 * column.x
    readonly property Item focused: Window.activeFocusItem
    default property alias content: column.data

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    function revealFocused() {
        if (holds(focused)) {
            const top = focused.mapToItem(contentItem, 0, 0).y - 8 * Theme.grid;
            const bottom = top + focused.height + 12 * Theme.grid;
            contentY = Math.max(0, Math.min(contentHeight - height, top, Math.max(contentY, bottom - height)));
        }
    }

    contentHeight: column.height + 2 * column.y
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onFocusedChanged: revealFocused()
    T.ScrollBar.vertical: ScrollBar {}

    Column {
        id: column

        parent: sheet.contentItem
        x: 2.5 * Theme.grid
        y: 3 * Theme.grid
    }
}
