pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// A day and a time of day, in this computer's zone. `time` is in milliseconds since 1970.
RowLayout {
    id: field

    required property string label
    required property real time
    readonly property date moment: new Date(time)

    signal edited(real time)

    function choose(day: date, hours: int, minutes: int) {
        edited(new Date(day.getFullYear(), day.getMonth(), day.getDate(), hours, minutes).getTime());
    }

    // Takes "19:30", "19.30", "1930", "19" and "7:30 pm".
    function readClock(typed: string) {
        const parts = /^(\d\d?)[:.：h]?(\d\d)?\s*(?:([ap])m?)?$/.exec(typed.trim().toLowerCase());
        const hours = parts ? (parts[3] ? parts[1] % 12 + (parts[3] === "p" ? 12 : 0) : Number(parts[1])) : 24;
        if (hours < 24 && Number(parts[2] ?? 0) < 60) {
            choose(moment, hours, Number(parts[2] ?? 0));
        }
    }

    spacing: 2 * Theme.grid

    Caption {
        Layout.minimumWidth: 14 * Theme.grid
        text: field.label
    }
    Button {
        id: day

        objectName: "day"
        Layout.fillWidth: true
        Layout.maximumWidth: Math.max(implicitWidth, 36 * Theme.grid)
        text: Format.weekday(field.moment)
        Accessible.description: field.label
        onClicked: calendar.open()
    }
    TextField {
        id: clock

        objectName: "clock"
        implicitWidth: 18 * Theme.grid
        Accessible.name: field.label
        onTextEdited: field.readClock(text)

        // What is half typed stays until the focus leaves, and then shows how it was read.
        Binding on text {
            when: !clock.activeFocus
            value: Format.clock(field.moment)
            restoreMode: Binding.RestoreNone
        }
    }

    OnDemand {
        id: calendar

        T.Popup {
            id: popup

            parent: day
            y: day.height + Theme.grid
            width: month.width + 2 * padding
            height: month.height + 2 * padding
            margins: 2 * Theme.grid
            padding: 2 * Theme.grid
            modal: true
            dim: false
            focus: true
            background: Surface {}

            MonthGrid {
                id: month

                objectName: "month"
                focus: true
                chosen: field.moment
                onPicked: (picked, isFinal) => {
                    field.choose(picked, field.moment.getHours(), field.moment.getMinutes());
                    if (isFinal) {
                        popup.close();
                    }
                }
            }
        }
    }
}
