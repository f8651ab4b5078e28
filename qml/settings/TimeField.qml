import QtQuick
import Belfry

// A time of day on the 24-hour clock: typed as 7, 730 or 7:30, or stepped with Up and Down.
Row {
    id: field

    required property string label
    required property int minutes // after midnight
    readonly property int day: 24 * 60
    readonly property string written: `${String(Math.floor(minutes / 60)).padStart(2, "0")}:${String(minutes % 60).padStart(2, "0")}`

    signal edited(int minutes)

    // What is no time gives way to the last one that was.
    function takeTyped() {
        const parts = /^([01]?\d|2[0-3])(?:[:.：]?([0-5]\d))?$/.exec(input.text.trim());
        if (parts) {
            edited(Number(parts[1]) * 60 + Number(parts[2] ?? 0));
        }
        input.text = Qt.binding(() => field.written);
    }

    function step(by: int) {
        takeTyped();
        edited((minutes + by + day) % day);
    }

    spacing: 2 * Theme.grid

    Caption {
        height: input.height
        text: field.label
    }
    TextField {
        id: input

        width: 18 * Theme.grid
        height: 8 * Theme.grid
        text: field.written
        maximumLength: 5
        horizontalAlignment: TextInput.AlignHCenter
        Accessible.name: field.label
        onEditingFinished: field.takeTyped()
        Keys.onUpPressed: field.step(15)
        Keys.onDownPressed: field.step(-15)
    }
}
