pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// How long not to be disturbed for.
Menu {
    id: menu

    required property Quiet quiet

    Repeater {
        model: [Quiet.HalfHour, Quiet.Hour, Quiet.FourHours, Quiet.UntilMorning, Quiet.UntilEnded]

        MenuItem {
            required property int modelData

            iconName: modelData === Quiet.UntilEnded ? "moon" : "clock"
            text: menu.quiet.spanNames[modelData]
            onTriggered: menu.quiet.begin(modelData)
        }
    }
    MenuItem {
        applies: menu.quiet.doNotDisturb
        iconName: "bell"
        text: qsTr("Turn off do not disturb")
        onTriggered: menu.quiet.end()
    }
}
