import QtQuick
import QtQuick.Templates as T
import Belfry

// A list in which what is being read does not move, whatever happens above it, nor over a restart.
ListView {
    id: list

    required property Session session
    required property PagedModel rows
    // The name that its place is remembered under, if it is.
    property string placeName
    // At its very start a list shows what arrives, unless this is set.
    property bool holdsStart: false
    // Whether a list that was left at its start comes back to the same row, and not to its start.
    property bool remembersStart: false

    readonly property bool empty: rows.loaded && rows.count === 0 && rows.error === ""
    readonly property bool atStart: rows.earlier === 0 && (verticalLayoutDirection === ListView.TopToBottom ? atYBeginning : atYEnd)
    readonly property bool scrolling: moving || bar.pressed
    // False while rows are changing or being sought, when the position means nothing.
    readonly property bool settled: rows.loaded && !seeking && !updating

    // Text takes its height over several frames. So a place that the list is sent to is held until the
    // reader scrolls: the row `heldKey` at `heldOffset` below the top, or with no key, the start.
    property bool holding: true
    property string heldKey
    property real heldOffset: 0
    property bool seeking: false
    property bool updating: false
    property bool placing: false
    property var landmarks: []

    function goToStart() {
        seeking = false;
        rows.returnToStart();
        hold("", 0);
    }

    // Loads as far as a row, and brings its top to `offset` below the list's.
    function goTo(key: string, offset: real) {
        seeking = true;
        hold(key, offset);
        rows.reveal(key);
    }

    function hold(key: string, offset: real) {
        heldKey = key;
        heldOffset = offset;
        holding = true;
        returnToHeld();
    }

    function release() {
        holding = false;
    }

    function returnToHeld() {
        if (!holding || placing || !settled) {
            return;
        }
        placing = true;
        forceLayout();
        if (heldKey === "") {
            positionViewAtBeginning();
        } else {
            place(rows.indexOf(heldKey), heldOffset);
        }
        placing = false;
    }

    function place(index: int, offset: real) {
        if (index >= 0 && !itemAtIndex(index)) {
            positionViewAtIndex(index, ListView.Beginning);
        }
        const item = itemAtIndex(index);
        if (item) {
            scrollTo(item.y - offset);
        }
    }

    function scrollTo(y: real) {
        const wanted = Math.max(originY, Math.min(y, originY + contentHeight - height));
        if (contentHeight > height && Math.abs(wanted - contentY) >= 0.5) { // any write would stop a flick
            contentY = wanted;
        }
    }

    function visibleRows(): var {
        const found = [];
        for (let y = contentY; y < contentY + height;) {
            const index = indexAt(0, y);
            const item = itemAtIndex(index);
            if (item) {
                found.push({ key: rows.keyAt(index), index: index, offset: item.y - contentY });
            }
            y = Math.max(y + Theme.grid, item ? item.y + item.height : y);
        }
        return found;
    }

    function returnToLandmark() {
        const present = landmarks.filter(mark => rows.indexOf(mark.key) >= 0);
        // A row that jumped elsewhere in the list is no landmark: take one that kept its neighbour.
        const steady = present.find((mark, at) => at + 1 < present.length
            && rows.indexOf(present[at + 1].key) - rows.indexOf(mark.key) === present[at + 1].index - mark.index);
        const mark = steady ?? present[0];
        if (mark) {
            hold(mark.key, mark.offset);
        }
        holding = mark !== undefined && !scrolling;
    }

    function keepRowsInView() {
        if (settled && !bar.pressed) { // or the rows would move under a held handle
            // Before the first row there may be a header.
            rows.keepAround(Math.max(indexAt(0, contentY), indexAt(0, contentY + height - 1), itemAtIndex(0) ? 0 : -1));
        }
    }

    function remember() {
        if (settled) {
            const top = atStart && !remembersStart ? undefined : visibleRows()[0];
            readingPlace.keep(top ? top.key : "", top ? top.offset : 0);
        }
    }

    function recall() {
        if (rows && readingPlace.key() !== "") {
            goTo(readingPlace.key(), readingPlace.offset());
        } else if (rows) {
            goToStart();
        }
    }

    model: rows
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    pixelAligned: true
    currentIndex: -1
    T.ScrollBar.vertical: ScrollBar {
        id: bar
    }
    onScrollingChanged: {
        release();
        keepRowsInView();
    }
    onContentHeightChanged: returnToHeld()
    onOriginYChanged: returnToHeld()
    onHeightChanged: returnToHeld()
    onContentYChanged: {
        remembering.restart();
        keepRowsInView();
    }
    onSettledChanged: remembering.restart()
    Component.onCompleted: {
        if (!seeking) { // a page completes before its list, and may have sent it somewhere
            recall();
        }
    }
    Component.onDestruction: {
        if (remembering.running) {
            remember();
        }
    }

    ReadingPlace {
        id: readingPlace

        session: list.session
        list: list.placeName
        onListChanged: list.recall()
    }
    Timer {
        id: remembering

        interval: Theme.quick
        onTriggered: list.remember()
    }
    Connections {
        function onAboutToUpdate() {
            const followsStart = list.atStart && !list.holdsStart;
            list.landmarks = list.seeking || followsStart ? [] : list.visibleRows();
            list.updating = true;
            if (followsStart && !list.seeking && !list.scrolling) {
                list.goToStart();
            }
        }

        function onUpdated() {
            list.updating = false;
            if (list.landmarks.length > 0) {
                list.returnToLandmark();
                list.landmarks = [];
            } else {
                list.returnToHeld();
            }
            list.keepRowsInView();
        }

        function onRevealed(key: string, row: int) {
            if (key === list.heldKey) {
                list.seeking = false;
                list.hold(row >= 0 ? key : "", list.heldOffset);
                list.keepRowsInView();
            }
        }

        target: list.rows
    }
}
