import QtQuick
import QtQuick.Layouts
import Belfry

// A steady list with keys. The arrows step through rows that open something, or else scroll.
SteadyList {
    id: list

    property bool rowsOpen: true
    // The focus also comes here after a click, but is shown only to someone who uses the keys.
    property bool steered: false
    readonly property bool empty: rows.loaded && rows.count === 0 && rows.error === ""
    readonly property Pressable focusedButton: activeFocus ? Window.activeFocusItem as Pressable : null

    function scrollBy(distance: real) {
        release();
        scrollTo(contentY + distance);
    }

    function bringIntoView(item: Item) {
        const above = item.mapToItem(list, 0, 0).y - Theme.control;
        const below = above + item.height + 2 * Theme.control - height;
        if (above < 0 || below > 0) {
            scrollBy(above < 0 ? above : below);
        }
    }

    // The keys go on from what is in view, wherever the list has been scrolled to since.
    function chooseRowInView(): bool {
        const inView = visibleRows();
        if (inView.length === 0 || inView.some(row => row.index === currentIndex)) {
            return false;
        }
        currentIndex = (inView.find(row => row.offset >= 0) ?? inView[0]).index;
        return true;
    }

    function step(direction: int) {
        if (rowsOpen && count > 0) {
            release();
            if (!chooseRowInView()) {
                currentIndex = Math.max(0, Math.min(currentIndex + direction, count - 1));
            }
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

    onActiveFocusChanged: steered = steered && activeFocus
    onFocusedButtonChanged: {
        if (focusedButton && focusedButton.activeFocusOnTab) {
            bringIntoView(focusedButton);
        }
    }
    // Also the release of the key that brought the focus here.
    Keys.onReleased: {
        steered = true;
        if (rowsOpen && currentIndex < 0) {
            chooseRowInView();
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
        visible: list.steered && Window.activeFocusItem === list
    }
}
