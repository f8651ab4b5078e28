pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Qt.labs.platform as Dialogs
import Belfry

Sheet {
    id: page

    readonly property ImportJob job: workspace.importJob
    readonly property bool finished: job.report !== ""

    function start() {
        if (folder.text !== "") {
            workspace.importDump(folder.text, site.text);
        }
    }

    title: finished ? qsTr("Imported") : job.running ? qsTr("Importing…") : qsTr("Import a community")
    text: finished ? job.report : qsTr("Questions become topics, answers and comments become replies, and their authors keep the credit. Nobody is notified.")
    onFinishedChanged: proceed.forceActiveFocus()
    Component.onCompleted: folder.input.forceActiveFocus()

    ColumnLayout {
        visible: !page.job.running && !page.finished
        spacing: 4 * Theme.grid

        RowLayout {
            spacing: 2 * Theme.grid

            FormField {
                id: folder

                objectName: "folder"
                label: qsTr("Folder of the unpacked Stack Exchange dump")
                hint: qsTr("The folder with Posts.xml and Users.xml")
                onAccepted: page.start()
                onTextChanged: site.text = page.job.siteOf(text)
            }
            Button {
                Layout.alignment: Qt.AlignBottom
                text: qsTr("Choose…")
                onClicked: chooser.open()
            }
        }
        FormField {
            id: site

            label: qsTr("Site")
            help: qsTr("Each text links back to its source there.")
            onAccepted: page.start()
        }
        ErrorNote {
            objectName: "error"
            text: page.job.error
        }
        RowLayout {
            spacing: 2 * Theme.grid

            Button {
                kind: Button.Primary
                text: qsTr("Import")
                enabled: folder.text !== ""
                onClicked: page.start()
            }
            Button {
                text: qsTr("Back")
                onClicked: page.workspace.open()
            }
        }
    }
    ProgressBar {
        Layout.fillWidth: true
        visible: page.job.running
        percent: page.job.percent
    }
    Button {
        visible: page.job.running
        text: qsTr("Cancel")
        onClicked: page.job.cancel()
    }
    Button {
        id: proceed

        objectName: "continue"
        visible: page.finished
        kind: Button.Primary
        text: qsTr("Continue")
        onClicked: page.workspace.open()
    }
    Dialogs.FolderDialog {
        id: chooser

        title: qsTr("Choose the folder of the dump")
        onAccepted: folder.text = page.job.pathOf(chooser.folder)
    }
}
