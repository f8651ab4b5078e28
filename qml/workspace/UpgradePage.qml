import QtQuick
import QtQuick.Layouts
import Belfry

Sheet {
    id: page

    title: qsTr("Upgrading this community")
    text: qsTr("This happens once after an update. Belfry makes a backup first.")

    ProgressBar {
        Layout.fillWidth: true
        percent: page.workspace.upgradePercent
    }
}
