import QtQuick
import QtQuick.Layouts
import Belfry

// A steady list with keys. J and K step through its rows. So do the arrows if the rows open something; if not, they scroll.
SteadyList {
    id: list

    property bool rowsOpen: true
    // -1 where the header can be chosen too.
    property int firstIndex: 0
    // The focus also comes here after a click, but is shown only to someone who uses the keys.
    property bool steered: false
    // The whole list is framed only for someone who is looking for the focus, with Tab or F6.
    property bool framed: false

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

    function makeCurrent(index: int) {
        if (index < 0 && currentItem) {
            currentItem.focus = false; // Qt would leave the keys with it
        }
        currentIndex = index;
    }

    function step(direction: int) {
        forceActiveFocus();
        steered = true;
        release();
        if ((atStart && currentIndex < 0) || !chooseRowInView()) {
            makeCurrent(Math.min(Math.max(firstIndex, currentIndex + direction), count - 1));
        }
        currentIndex < 0 ? goToStart() : positionViewAtIndex(currentIndex, ListView.Contain);
    }

    function stepOrScroll(direction: int) {
        rowsOpen ? step(direction) : scrollBy(direction * Theme.header);
    }

    // The keys go on from a row that was clicked.
    function choose(row: Item) {
        steered = false;
        currentIndex = indexAt(0, row.y + Theme.hairline);
        forceActiveFocus();
    }

    function goToLoadedEnd() {
        release();
        positionViewAtEnd();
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
    // The release of the key that brought the focus here. Any other key may belong to a shortcut, or to another window.
    Keys.onReleased: event => {
        const opensPlace = event.key >= Qt.Key_1 && event.key <= Qt.Key_9;
        const moves = [Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_F6, Qt.Key_Escape, Qt.Key_Home, Qt.Key_End, Qt.Key_Up,
            Qt.Key_Down, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (!(opensPlace || moves) || event.modifiers & Qt.AltModifier) {
            return;
        }
                steered = true;
        framed = [Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_F6].includes(event.key);
        if (rowsOpen && currentIndex < 0) {
            chooseRowInView();
        }
    }
    Keys.onUpPressed: stepOrScroll(-1)
    Keys.onDownPressed: stepOrScroll(1)
    Keys.onReturnPressed: openCurrent()
    Keys.onEnterPressed: openCurrent()
    Keys.onPressed: event => {
        event.accepted = true;
        switch (event.key) {
        case Qt.Key_PageUp: return scrollBy(Theme.header - height);
        case Qt.Key_PageDown: return scrollBy(height - Theme.header);
        case Qt.Key_Home:
            makeCurrent(firstIndex);
            return goToStart();
        case Qt.Key_End: return rowsOpen ? goToLoadedEnd() : goTo(rows.lastKey(), 0);
        }
        switch (Format.letterOf(event)) {
        case "j": return step(1);
        case "k": return step(-1);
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
        visible: list.steered && list.framed && Window.activeFocusItem === list
    }
}
