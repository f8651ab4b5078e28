import QtQuick
import QtQuick.Layouts
import Belfry

// A steady list with keys. The arrows step through rows that open something, or else scroll.
SteadyList {
    id: list

    property bool rowsOpen: true
    readonly property bool empty: rows.loaded && rows.count === 0 && rows.error === ""

    function scrollBy(distance: real) {
        release();
        scrollTo(contentY + distance);
    }

    function step(direction: int) {
        if (rowsOpen && count > 0) {
            release();
            currentIndex = Math.max(0, Math.min(currentIndex + direction, count - 1));
            positionViewAtIndex(currentIndex, ListView.Contain);
        } else {
            scrollBy(direction * Theme.header);
        }
    }

    function openCurrent() {
        const row = currentItem as ListRow;
        if (row) {
            row.clicked();
        }
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    Accessible.role: Accessible.List

    onActiveFocusChanged: {
        if (activeFocus && rowsOpen && currentIndex < 0) {
            currentIndex = indexAt(0, contentY + Theme.header);
        }
    }
    Keys.onUpPressed: step(-1)
    Keys.onDownPressed: step(1)
    Keys.onReturnPressed: openCurrent()
    Keys.onPressed: event => {
        event.accepted = true;
        switch (event.key) {
        case Qt.Key_PageUp: return scrollBy(Theme.header - height);
        case Qt.Key_PageDown: return scrollBy(height - Theme.header);
        case Qt.Key_Home: return goToStart();
        case Qt.Key_End:
            release();
            return positionViewAtEnd();
        }
        event.accepted = false;
    }

    ErrorNote {
        x: 4 * Theme.grid
        y: x
        width: list.width - 2 * x
        text: list.rows.error
    }
    FocusRing {
        anchors.margins: 0
        radius: 0
        opacity: Theme.disabledOpacity
        visible: Window.activeFocusItem === list
    }
}
