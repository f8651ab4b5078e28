pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// A month's days, of which one is chosen. The arrow keys and Page Up and Page Down move the choice.
Column {
    id: grid

    required property date chosen
    readonly property int firstWeekday: Qt.locale().firstDayOfWeek
    readonly property int daysBefore: (new Date(chosen.getFullYear(), chosen.getMonth(), 1).getDay() - firstWeekday + 7) % 7

    // `isFinal` is set for a click or Enter.
    signal picked(date day, bool isFinal)

    function moveDays(days: int) {
        picked(new Date(chosen.getFullYear(), chosen.getMonth(), chosen.getDate() + days), false);
    }

    function moveMonths(months: int) {
        const lastDay = new Date(chosen.getFullYear(), chosen.getMonth() + months + 1, 0).getDate();
        picked(new Date(chosen.getFullYear(), chosen.getMonth() + months, Math.min(chosen.getDate(), lastDay)), false);
    }

    spacing: Theme.grid
    Keys.onPressed: event => {
        const days = { [Qt.Key_Left]: -1, [Qt.Key_Right]: 1, [Qt.Key_Up]: -7, [Qt.Key_Down]: 7 }[event.key];
        event.accepted = true;
        if (days !== undefined) {
            moveDays(days);
        } else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown) {
            moveMonths(event.key === Qt.Key_PageUp ? -1 : 1);
        } else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
            picked(chosen, true);
        } else {
            event.accepted = false;
        }
    }

    RowLayout {
        width: days.width

        Label {
            Layout.fillWidth: true
            leftPadding: 2 * Theme.grid
            text: Format.month(grid.chosen)
            font.weight: Font.DemiBold
        }
        IconButton {
            iconName: "next"
            scale: -1
            focusPolicy: Qt.NoFocus
            text: qsTr("Previous month")
            onClicked: grid.moveMonths(-1)
        }
        IconButton {
            iconName: "next"
            focusPolicy: Qt.NoFocus
            text: qsTr("Next month")
            onClicked: grid.moveMonths(1)
        }
    }

    Grid {
        id: days

        columns: 7

        Repeater {
            model: 7

            Caption {
                required property int index

                width: Theme.control
                height: Theme.smallControl
                horizontalAlignment: Text.AlignHCenter
                text: Format.dated(new Date(grid.chosen.getFullYear(), grid.chosen.getMonth(), index + 1 - grid.daysBefore), "ddd").slice(0, 2)
            }
        }

        Repeater {
            model: 42

            Pressable {
                id: cell

                required property int index
                readonly property date day: new Date(grid.chosen.getFullYear(), grid.chosen.getMonth(), index + 1 - grid.daysBefore)
                readonly property bool isChosen: Format.isSameDay(day, grid.chosen)

                width: Theme.control
                height: 8 * Theme.grid
                fill: isChosen ? Theme.accent : Theme.clear
                outline: Format.isSameDay(day, Format.now) ? Theme.accent : Theme.clear
                focusPolicy: Qt.NoFocus
                text: Format.weekday(day)
                Accessible.selected: isChosen
                onClicked: grid.picked(day, true)

                contentItem: Label {
                    horizontalAlignment: Text.AlignHCenter
                    text: cell.day.getDate()
                    color: cell.isChosen ? Theme.overAccent : cell.day.getMonth() === grid.chosen.getMonth() ? Theme.text : Theme.quiet
                }
            }
        }
    }
}
