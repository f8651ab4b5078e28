pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

Dialog {
    id: dialog

    // A line with no keys is a heading.
    readonly property var lines: [
        [qsTr("Moving")],
        [qsTr("Next or previous post, reply or row"), "J", "K"],
        [qsTr("Open the chosen row"), "Enter"],
        [qsTr("Between the list and what is open"), "F6"],
        [qsTr("Leave the editor, then close what is open"), "Esc"],
        [qsTr("Back, forward"), "Alt+←", "Alt+→"],
        [qsTr("Start or end of a list"), "Home", "End"],
        [qsTr("Search"), "/", "Ctrl+K"],
        [qsTr("Home, Topics, Inbox, Messages, Members, Saved, Upcoming"), "Ctrl+1…7"],
        [qsTr("The chosen post or reply")],
        [qsTr("Reply"), "R"],
        [qsTr("Like"), "L"],
        [qsTr("Quote"), "Q"],
        [qsTr("Repost"), "T"],
        [qsTr("Bookmark"), "B"],
        [qsTr("Edit, in its thread"), "E"],
        [qsTr("Its menu"), "M"],
        [qsTr("Other rows")],
        [qsTr("Follow the member or channel"), "F"],
        [qsTr("Mark the inbox item read or unread"), "U"],
        [qsTr("The inbox item’s menu"), "M"],
        [qsTr("Anywhere")],
        [qsTr("New post"), "N", "Ctrl+N"],
        [qsTr("Send"), "Ctrl+Enter"],
        [qsTr("Paste as plain text"), "Ctrl+Shift+V"],
        [qsTr("Undo the last action"), "Ctrl+Z"],
        [qsTr("Larger, smaller or usual text"), "Ctrl++", "Ctrl+−", "Ctrl+0"],
        [qsTr("Settings"), "Ctrl+,"],
        [qsTr("This list"), "?"],
        [qsTr("Close the window, quit"), "Ctrl+W", "Ctrl+Q"]
    ]

    title: qsTr("Keyboard shortcuts")
    width: Math.min(Theme.readingWidth, (parent ? parent.width : 0) - 8 * Theme.grid)
    onOpened: list.forceActiveFocus()

    ListView {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(140 * Theme.grid, (dialog.parent ? dialog.parent.height : 0) - 45 * Theme.grid)
        model: dialog.visible ? dialog.lines.length : 0
        clip: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: dialog.title
        Keys.onUpPressed: bar.decrease()
        Keys.onDownPressed: bar.increase()
        T.ScrollBar.vertical: ScrollBar {
            id: bar
        }
        delegate: Item {
            id: line

            required property int index
            readonly property var keys: dialog.lines[index].slice(1)

            width: list.width - 3 * Theme.grid
            height: Math.max(Theme.smallControl, Math.ceil(meaning.height) + Theme.grid) + (keys.length === 0 && index > 0 ? 3 * Theme.grid : 0)

            Paragraph {
                id: meaning

                anchors.bottom: parent.bottom
                width: caps.x - 2 * Theme.grid
                text: dialog.lines[line.index][0]
                color: line.keys.length > 0 ? Theme.text : Theme.accent
                font.pixelSize: Theme.smallSize
                font.weight: line.keys.length > 0 ? Font.Normal : Font.DemiBold
            }
            Row {
                id: caps

                anchors.right: parent.right
                y: meaning.y - Theme.grid / 2
                spacing: Theme.grid

                Repeater {
                    model: line.keys

                    KeyCap {
                        required property string modelData

                        text: modelData
                    }
                }
            }
        }
    }
}
