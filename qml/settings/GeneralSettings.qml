import QtQuick
import QtQuick.Layouts
import Belfry

Column {
    id: general

    required property Preferences preferences
    readonly property LoginItem loginItem: preferences.loginItem

    signal quitChosen

    SettingChoice {
        objectName: "theme"
        width: general.width
        name: qsTr("Theme")
        labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")] // in the order of Preferences.Scheme
        current: general.preferences.theme
        onChosen: index => general.preferences.theme = index
    }
    SettingChoice {
        readonly property var percents: Array.from(general.preferences.textPercents)

        width: general.width
        name: qsTr("Text size")
        labels: percents.map(percent => qsTr("%1%").arg(percent))
        current: percents.indexOf(general.preferences.textPercent)
        onChosen: index => general.preferences.textPercent = percents[index]
    }
    SettingChoice {
        width: general.width
        name: qsTr("Language")
        labels: [qsTr("System"), "English", "简体中文"] // each in its own words, in the order of Language.Choice
        current: general.preferences.language.choice
        onChosen: index => general.preferences.language.choice = index
    }
    SettingsRule {
        width: general.width
    }
    Switch {
        width: general.width
        text: qsTr("Check spelling")
        help: qsTr("With the dictionaries on this computer. Nothing is sent anywhere.")
        on: general.preferences.checksSpelling
        onClicked: general.preferences.checksSpelling = !on
    }
    Switch {
        width: general.width
        text: qsTr("Close to the tray")
        help: qsTr("Belfry keeps syncing and notifying you after you close its window.")
        on: general.preferences.closeToTray
        onClicked: general.preferences.closeToTray = !on
    }
    Switch {
        width: general.width
        visible: general.loginItem !== null
        text: qsTr("Start at login")
        help: qsTr("Belfry starts in the tray, without opening its window.")
        on: general.loginItem !== null && general.loginItem.on
        onClicked: {
            trouble.text = "";
            general.loginItem.on = !on;
        }
    }
    ErrorNote {
        id: trouble

        x: 2 * Theme.grid
        width: general.width - 2 * x
        text: ""
    }
    Connections {
        function onFailed(message: string) {
            trouble.text = message;
        }

        target: general.loginItem
    }
    SettingsRule {
        width: general.width
    }
    RowLayout {
        x: 2 * Theme.grid
        width: general.width - 2 * x

        Caption {
            Layout.fillWidth: true
            text: `Belfry ${Application.version}`
        }
        Button {
            Layout.topMargin: 2 * Theme.grid
            Layout.bottomMargin: 2 * Theme.grid
            small: true
            iconName: "leave"
            text: qsTr("Quit Belfry")
            tip: qsTr("Ctrl+Q")
            onClicked: general.quitChosen()
        }
    }
}
