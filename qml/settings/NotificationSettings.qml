pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Column {
    id: settings

    required property Preferences preferences
    readonly property Quiet quiet: preferences.quiet
    readonly property var kindNames: ({
        mention: qsTr("Mentions"), reply: qsTr("Replies"), message: qsTr("Messages"), like: qsTr("Likes"),
        repost: qsTr("Reposts"), follow: qsTr("New followers"), post: qsTr("Channels that notify me"),
        event: qsTr("Changes to events"), answer: qsTr("Accepted answers"),
        report: qsTr("Reports, if you moderate"), reminder: qsTr("Reminders")
    })

    RowLayout {
        x: 2 * Theme.grid
        width: settings.width - 2 * x
        spacing: 4 * Theme.grid

        Explained {
            Layout.topMargin: 2 * Theme.grid
            Layout.bottomMargin: 2 * Theme.grid
            text: settings.quiet.doNotDisturb ? settings.quiet.description : qsTr("Do not disturb")
            help: qsTr("Popups are held until it ends. You still see the unread count.")
        }
        Button {
            id: pause

            objectName: "doNotDisturb"
            small: true
            text: settings.quiet.doNotDisturb ? qsTr("Turn off") : qsTr("Turn on…")
            Accessible.name: settings.quiet.doNotDisturb ? qsTr("Turn off do not disturb") : qsTr("Do not disturb…")
            onClicked: settings.quiet.doNotDisturb ? settings.quiet.end() : spans.openAt(pause)
        }
    }
    Switch {
        width: settings.width
        text: qsTr("Quiet hours")
        help: qsTr("Hold popups at the same time every day.")
        on: settings.quiet.hasHours
        onClicked: settings.quiet.hasHours = !on
    }
    Flow {
        width: settings.width
        padding: 2 * Theme.grid
        topPadding: 0
        spacing: 3 * Theme.grid
        visible: settings.quiet.hasHours

        TimeField {
            objectName: "quietFrom"
            label: qsTr("From")
            minutes: settings.quiet.from
            onEdited: minutes => settings.quiet.from = minutes
        }
        TimeField {
            objectName: "quietUntil"
            label: qsTr("Until")
            minutes: settings.quiet.until
            onEdited: minutes => settings.quiet.until = minutes
        }
    }
    SettingsRule {
        width: settings.width
    }
    Switch {
        width: settings.width
        text: qsTr("Show popups")
        on: settings.preferences.popups
        onClicked: settings.preferences.popups = !on
    }
    Switch {
        width: settings.width
        enabled: settings.preferences.popups
        text: qsTr("Hide text in popups")
        help: qsTr("Popups say who did what, but not what they wrote.")
        on: settings.preferences.hidesText
        onClicked: settings.preferences.hidesText = !on
    }
    SettingsRule {
        width: settings.width
    }
    Row {
        x: settings.width - width

        Repeater {
            model: [qsTr("Popup"), qsTr("Sound")]

            Caption {
                required property string modelData

                width: 13 * Theme.grid
                height: 6 * Theme.grid
                text: modelData
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
    Repeater {
        model: ["mention", "reply", "message", "like", "repost", "follow", "post", "event", "answer", "report", "reminder"]

        AlertRow {
            required property string modelData

            objectName: `${modelData}Alert`
            width: settings.width
            enabled: settings.preferences.popups
            name: settings.kindNames[modelData]
            alert: settings.preferences.alert(modelData)
        }
    }
    QuietMenu {
        id: spans

        quiet: settings.quiet
    }
}
