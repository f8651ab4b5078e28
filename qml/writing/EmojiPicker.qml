pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

// Opens above its parent. The focus stays in the field, whose keys steer the grid.
T.Popup {
    id: picker

    required property Session session
    readonly property int columns: 9
    // Unicode's groups, after the recently used.
    readonly property var groups: [["🕘", qsTr("Recently used")], ["😀", qsTr("Smileys")], ["👋", qsTr("People")],
        ["🌿", qsTr("Animals and nature")], ["🍎", qsTr("Food and drink")], ["🚲", qsTr("Travel and places")],
        ["🎈", qsTr("Activities")], ["💡", qsTr("Objects")], ["🔣", qsTr("Symbols")], ["🏁", qsTr("Flags")]]

    signal picked(string glyph)

    function pick(index: int) {
        const glyph = emoji.glyphAt(index);
        if (glyph !== "") {
            emoji.noteUse(glyph);
            close();
            picked(glyph);
        }
    }

    function showGroup(place: int) {
        field.clear();
        emoji.group = (place + groups.length) % groups.length - 1;
        field.forceActiveFocus();
    }

    function steer(key: int): bool {
        const cells = { [Qt.Key_Left]: -1, [Qt.Key_Right]: 1, [Qt.Key_Up]: -columns, [Qt.Key_Down]: columns }[key];
        if (cells !== undefined) {
            grid.currentIndex = Math.max(0, Math.min(grid.currentIndex + cells, grid.count - 1));
        } else if (key === Qt.Key_PageUp || key === Qt.Key_PageDown) {
            showGroup(emoji.group + (key === Qt.Key_PageUp ? 0 : 2));
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter) {
            pick(grid.currentIndex);
        } else {
            return false;
        }
        return true;
    }

    x: -padding
    y: -height - Theme.grid
    width: columns * Theme.control + 2 * padding
    height: column.height + 2 * padding
    margins: 2 * Theme.grid
    padding: 2 * Theme.grid
    modal: true
    dim: false
    focus: true
    background: Surface {}
    onAboutToShow: {
        field.clear();
        emoji.start();
        field.forceActiveFocus();
    }

    EmojiModel {
        id: emoji

        session: picker.session
        match: field.text
        onModelReset: grid.currentIndex = 0
    }
    Column {
        id: column

        width: picker.availableWidth
        spacing: 1.5 * Theme.grid

        TextField {
            id: field

            objectName: "emojiFilter"
            width: column.width
            maximumLength: 100
            hint: qsTr("Find an emoji by its English name")
            Keys.onPressed: event => event.accepted = !inputMethodComposing && picker.steer(event.key)
        }
        Row {
            Repeater {
                model: picker.groups

                EmojiButton {
                    required property int index
                    required property var modelData

                    width: column.width / picker.groups.length
                    height: 8 * Theme.grid
                    size: Theme.readingSize
                    glyph: modelData[0]
                    text: modelData[1]
                    tip: text
                    selected: field.text === "" && emoji.group === index - 1
                    Accessible.role: Accessible.PageTab
                    onClicked: picker.showGroup(index)
                }
            }
        }
        Rule {
            width: column.width
        }
        GridView {
            id: grid

            objectName: "emojiGrid"
            width: column.width
            height: 6 * cellHeight
            cellWidth: Theme.control
            cellHeight: Theme.control
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            cacheBuffer: 0 // see architecture.md, under Qt's traps
            model: emoji
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Emoji")
            T.ScrollBar.vertical: ScrollBar {}
            delegate: EmojiButton {
                required property int index
                required property string name
                required glyph

                text: name
                selected: GridView.isCurrentItem
                focusPolicy: Qt.NoFocus
                tip: name
                onClicked: picker.pick(index)
            }

            Caption {
                anchors.centerIn: parent
                visible: grid.count === 0
                text: field.text === "" ? qsTr("Emoji you use will appear here.") : qsTr("No emoji has that name.")
            }
        }
        Caption {
            x: 1.5 * Theme.grid
            width: column.width - 2 * x
            height: 5 * Theme.grid
            text: (grid.currentItem as EmojiButton)?.text ?? ""
        }
    }
}
