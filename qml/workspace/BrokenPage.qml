import QtQuick
import Belfry

Sheet {
    id: page

    readonly property bool hasBackup: workspace.recovery.backupTime !== ""

    title: qsTr("This community did not open")
    text: workspace.fault

    Paragraph {
        visible: page.hasBackup
        text: qsTr("There is a backup from %1. Anything written after that is missing from it. The damaged file will be kept in the community’s folder.").arg(page.workspace.recovery.backupTime)
    }
    Button {
        visible: page.hasBackup
        kind: Button.Primary
        text: qsTr("Restore the backup")
        onClicked: page.workspace.recovery.restoreBackup()
    }
    Button {
        kind: page.hasBackup ? Button.Plain : Button.Primary
        text: qsTr("Try again")
        onClicked: page.workspace.open()
    }
    Button {
        visible: page.workspace.inSample || page.workspace.hasOthers
        text: page.workspace.inSample ? qsTr("Leave the sample") : qsTr("Open another community")
        onClicked: page.workspace.leave()
    }
}
