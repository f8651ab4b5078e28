pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Qt.labs.platform as Dialogs
import Belfry

// Asks what is to be imported.
ColumnLayout {
    id: form

    required property ImportJob job
    readonly property var formats: [ImportJob.Slack, ImportJob.Discourse, ImportJob.StackExchange]
    property int choice: 0
    readonly property bool isSlack: formats[choice] === ImportJob.Slack
    readonly property bool isDump: formats[choice] === ImportJob.StackExchange
    readonly property bool isOnTheWeb: !isSlack && !isDump && /^https?:/i.test(place.text)

    signal abandoned

    function start() {
        if (place.text !== "") {
            job.read(formats[choice], place.text, site.text, isOnTheWeb ? key.text : "");
        }
    }

    spacing: 4 * Theme.grid
    Component.onCompleted: place.input.forceActiveFocus()

    Segments {
        Layout.fillWidth: true
        name: qsTr("Import from")
        labels: ["Slack", "Discourse", "Stack Exchange"]
        current: form.choice
        onChosen: index => form.choice = index
    }
    RowLayout {
        spacing: 2 * Theme.grid

        FormField {
            id: place

            objectName: "location"
            label: form.isSlack ? qsTr("The export’s ZIP file, or its folder") : form.isDump ? qsTr("Folder of the unpacked dump") : qsTr("The forum’s address, or a folder of saved topics")
            hint: form.isSlack ? "" : form.isDump ? qsTr("The folder with Posts.xml and Users.xml") : "https://forum.example.org"
            onAccepted: form.start()
            onTextChanged: site.text = form.isDump ? form.job.siteOf(text) : site.text
        }
        Button {
            Layout.alignment: Qt.AlignBottom
            text: qsTr("Choose…")
            onClicked: form.isSlack ? zipChooser.open() : folderChooser.open()
        }
    }
    FormField {
        id: site

        visible: !form.isOnTheWeb
        label: qsTr("Site")
        hint: form.isSlack ? "example.slack.com" : form.isDump ? "" : "forum.example.org"
        help: qsTr("Each text links back to its source there.")
        onAccepted: form.start()
    }
    FormField {
        id: key

        visible: form.isOnTheWeb
        secret: true
        label: qsTr("API key (optional)")
        help: qsTr("With a key for the user “system”, restricted categories come too, as private channels.")
        onAccepted: form.start()
    }
    ErrorNote {
        objectName: "error"
        text: form.job.error
    }
    RowLayout {
        spacing: 2 * Theme.grid

        Button {
            kind: Button.Primary
            text: qsTr("Preview")
            enabled: place.text !== ""
            onClicked: form.start()
        }
        Button {
            text: qsTr("Back")
            onClicked: form.abandoned()
        }
        FileChooser {
            id: zipChooser

            title: qsTr("Choose the export")
            fileMode: Dialogs.FileDialog.OpenFile
            nameFilters: ["ZIP (*.zip)"]
            onChosen: urls => place.text = form.job.pathOf(urls[0])
        }
    }
    Dialogs.FolderDialog {
        id: folderChooser

        title: qsTr("Choose the folder")
        onAccepted: place.text = form.job.pathOf(folderChooser.folder)
    }
}
