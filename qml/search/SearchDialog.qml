pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// Searches as you type. The focus stays in the field, whose keys steer the list.
T.Popup {
    id: dialog

    required property Session session
    readonly property bool blank: field.text.trim() === ""
    readonly property real windowHeight: parent ? parent.height : 0
    // Enter came before the results of what was typed, and opens the first of them.
    property bool awaitsFirst: false

    // The navigator has been sent to a result.
    signal chosen

    function choose(index: int) {
        const path = results.pathAt(index);
        if (path !== "") {
            close();
            session.navigator.open(path);
            chosen();
        }
    }

    function step(rows: int) {
        list.release();
        list.currentIndex = Math.max(0, Math.min(list.currentIndex + rows, list.count - 1));
        list.positionViewAtIndex(list.currentIndex, ListView.Contain);
    }

    function steer(event: var) {
        const rows = { [Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -5, [Qt.Key_PageDown]: 5 }[event.key];
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = (rows !== undefined || isEnter) && !field.inputMethodComposing;
        if (event.accepted && !isEnter) {
            step(rows);
        } else if (event.accepted && results.loaded) {
            choose(list.currentIndex);
        } else {
            awaitsFirst = event.accepted;
        }
    }

    parent: T.Overlay.overlay
    x: Math.round(((parent ? parent.width : 0) - width) / 2)
    y: Math.round(windowHeight / 10)
    width: Math.min(Theme.twoPanes, (parent ? parent.width : 0) - 6 * Theme.grid)
    height: Math.min(blank ? Theme.header + tips.implicitHeight + 6 * Theme.grid : Theme.readingWidth, windowHeight - 2 * y)
    padding: Theme.hairline
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    onAboutToShow: {
        field.selectAll();
        field.forceActiveFocus();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {}

    RowLayout {
        id: header

        x: 4.5 * Theme.grid
        width: dialog.availableWidth - x - 2.5 * Theme.grid
        height: Theme.header
        spacing: 3 * Theme.grid

        Icon {
            name: "search"
        }
        TextField {
            id: field

            objectName: "searchField"
            Layout.fillWidth: true
            framed: false
            maximumLength: 300
            hint: qsTr("Search, or jump to a member or channel")
            font.pixelSize: Theme.readingSize
            Keys.onPressed: event => dialog.steer(event)
        }
        IconButton {
            small: true
            iconName: "close"
            text: qsTr("Close")
            onClicked: dialog.close()
        }
    }
    Rule {
        anchors.top: header.bottom
        width: dialog.availableWidth
    }
    SearchTips {
        id: tips

        x: 2 * Theme.grid
        y: header.height + 3 * Theme.grid
        width: dialog.availableWidth - 2 * x
        visible: dialog.blank
        onPicked: (before, after) => {
            field.text = before + after;
            field.forceActiveFocus();
            field.cursorPosition = before.length;
        }
    }
    SteadyList {
        id: list

        objectName: "searchResults"
        x: 2 * Theme.grid
        y: header.height + 2 * Theme.grid
        width: dialog.availableWidth - 2 * x
        height: dialog.availableHeight - y - 2 * Theme.grid
        visible: !dialog.blank
        session: dialog.session
        cacheBuffer: 0 // see architecture.md, under Qt's traps
        keyNavigationEnabled: false
        highlightFollowsCurrentItem: false
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Results")
        onCountChanged: currentIndex = Math.max(0, currentIndex)
        rows: SearchModel {
            id: results

            session: dialog.session
            text: dialog.visible ? field.text : ""
            onStarted: {
                list.currentIndex = 0;
                list.goToStart();
                if (dialog.awaitsFirst) {
                    dialog.awaitsFirst = false;
                    dialog.choose(0);
                }
            }
        }
        delegate: SearchResult {
            required property int index

            width: list.width
            selected: index === list.currentIndex
            onClicked: dialog.choose(index)
        }

        EmptyState {
            visible: list.empty
            iconName: "search"
            title: qsTr("Nothing found")
            text: qsTr("Try fewer words, or check the name after from: or in:.")
        }
        ErrorNote {
            width: list.width
            text: results.error
        }
    }
}
