pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

// Offers to finish the @name, #channel or :emoji at the cursor. Its text area forwards keys to it.
Item {
    id: completion

    required property Session session
    required property TextArea area
    // The word at the cursor that is being completed. Only typing begins one.
    property string word
    property int wordStart: -1
    // Where the word begins that Escape was pressed in.
    property int dismissedAt: -1
    // A choice came before the rows for what was typed, and takes the first of them.
    property bool awaitsFirst: false
    readonly property bool offering: word !== "" && area.activeFocus && choices.count > 0

    function follow(typed: bool) {
        const before = area.text.slice(0, area.cursorPosition);
        const found = area.activeFocus && area.selectedText === "" ? choices.wordAtEndOf(before) : "";
        const start = found === "" ? -1 : before.length - found.length;
        dismissedAt = start === dismissedAt ? start : -1;
        word = (typed || (word !== "" && start === wordStart)) && start !== dismissedAt ? found : "";
        wordStart = start;
        awaitsFirst = false;
    }

    function choose(index: int) {
        const markdown = choices.markdownAt(index);
        const start = wordStart;
        if (markdown !== "" && word !== "") {
            const hasSpace = markdown.endsWith(" ") && area.text[area.cursorPosition] === " ";
            area.remove(start, area.cursorPosition + (hasSpace ? 1 : 0));
            area.insert(start, markdown);
        }
    }

    function steer(key: int): bool {
        if (key === Qt.Key_Up || key === Qt.Key_Down) {
            list.currentIndex = (list.currentIndex + list.count + (key === Qt.Key_Up ? -1 : 1)) % list.count;
        } else if (key === Qt.Key_Escape) {
            dismissedAt = wordStart;
            word = "";
        } else if (key !== Qt.Key_Return && key !== Qt.Key_Enter && key !== Qt.Key_Tab) {
            return false;
        } else if (choices.loaded) {
            choose(list.currentIndex);
        } else {
            awaitsFirst = true;
        }
        return true;
    }

    Keys.onShortcutOverride: event => event.accepted = offering && event.key === Qt.Key_Escape
    Keys.onPressed: event => {
        const isBare = (event.modifiers & ~Qt.KeypadModifier) === 0;
        event.accepted = offering && isBare && !area.inputMethodComposing && steer(event.key);
    }

    Connections {
        function onTextChanged() {
            completion.follow(true);
        }

        function onCursorPositionChanged() {
            completion.follow(false);
        }

        target: completion.area
    }
    CompletionModel {
        id: choices

        session: completion.session
        word: completion.word
        onStarted: {
            list.currentIndex = 0;
            if (completion.awaitsFirst) {
                completion.choose(0);
            }
        }
    }
    T.Popup {
        readonly property rect sign: visible ? completion.area.positionToRectangle(completion.wordStart) : Qt.rect(0, 0, 0, 0)
        readonly property bool fitsAbove: completion.area.mapToItem(null, 0, sign.y).y > height + Theme.header

        parent: completion.area
        x: sign.x - 3 * Theme.grid
        y: fitsAbove ? sign.y - height - Theme.grid : sign.y + sign.height + Theme.grid
        width: 72 * Theme.grid
        height: choices.count * Theme.control + 2 * padding
        margins: 2 * Theme.grid
        padding: Theme.grid
        visible: completion.offering
        closePolicy: T.Popup.NoAutoClose
        background: Surface {}

        ListView {
            id: list

            objectName: "completions"
            anchors.fill: parent
            interactive: false
            model: choices
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Suggestions")
            delegate: Pressable {
                id: choice

                required property int index
                required property completionRow row

                width: list.width
                height: Theme.control
                fill: ListView.isCurrentItem ? Theme.selection : Theme.clear
                focusPolicy: Qt.NoFocus
                Accessible.role: Accessible.ListItem
                Accessible.name: row.name
                Accessible.selected: ListView.isCurrentItem
                onClicked: completion.choose(index)

                NameLine {
                    anchors.fill: parent
                    anchors.leftMargin: 1.5 * Theme.grid
                    anchors.rightMargin: 2 * Theme.grid
                    name: choice.row.name
                    handle: choice.row.handle
                    glyph: choice.row.glyph
                }
            }
        }
    }
}
