import QtQuick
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

    readonly property bool atStart: verticalLayoutDirection === ListView.TopToBottom ? atYBeginning : atYEnd
    // False while rows are changing or a place is being sought, when the position means nothing.
    readonly property bool settled: rows.loaded && sought === "" && !updating

    property string sought
    property real soughtOffset: 0
    property bool updating: false
    property bool wasAtStart: false
    property var landmarks: []

    // Loads as far as a row, and scrolls its top to `offset` below the list's.
    function goTo(key: string, offset: real) {
        sought = key;
        soughtOffset = offset;
        rows.reveal(key);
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

    function place(index: int, offset: real) {
        forceLayout();
        if (!itemAtIndex(index)) {
            positionViewAtIndex(index, ListView.Beginning);
        }
        // Rows are measured as they come into view, which can shift the one being placed: so, twice.
        for (let pass = 0; pass < 2; ++pass) {
            const item = itemAtIndex(index);
            const wanted = item ? Math.max(originY, Math.min(item.y - offset, originY + contentHeight - height)) : contentY;
            if (Math.abs(wanted - contentY) >= 0.5 && contentHeight > height) {
                contentY = wanted;
                forceLayout();
            }
        }
    }

    function restoreLandmark() {
        const present = landmarks.filter(mark => rows.indexOf(mark.key) >= 0);
        // A row that jumped elsewhere in the list is no landmark: take one that kept its neighbour.
        const steady = present.find((mark, at) => at + 1 < present.length
            && rows.indexOf(present[at + 1].key) - rows.indexOf(mark.key) === present[at + 1].index - mark.index);
        const mark = steady ?? present[0];
        if (mark) {
            place(rows.indexOf(mark.key), mark.offset);
        }
    }

    function remember() {
        if (settled) {
            const top = atStart && !remembersStart ? undefined : visibleRows()[0];
            readingPlace.keep(top ? top.key : "", top ? top.offset : 0);
        }
    }

    function recall() {
        sought = "";
        if (rows && readingPlace.key() !== "") {
            goTo(readingPlace.key(), readingPlace.offset());
        }
    }

    model: rows
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    pixelAligned: true
    currentIndex: -1
    onContentYChanged: remembering.restart()
    onSettledChanged: remembering.restart()
    Component.onCompleted: recall()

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
            list.updating = true;
            list.wasAtStart = list.atStart;
            list.landmarks = list.visibleRows();
        }

        function onUpdated() {
            if (!list.updating) {
                list.positionViewAtBeginning(); // the first rows of a new list
            } else if (!list.wasAtStart || list.holdsStart) {
                list.restoreLandmark();
            } else {
                list.forceLayout();
                list.positionViewAtBeginning();
            }
            list.updating = false;
        }

        function onRevealed(key: string, row: int) {
            if (key === list.sought) {
                if (row >= 0) {
                    list.place(row, list.soughtOffset);
                }
                list.sought = "";
            }
        }

        target: list.rows
    }
}
