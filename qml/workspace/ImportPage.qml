pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Belfry

Sheet {
    id: page

    readonly property ImportJob job: workspace.importJob
    readonly property int step: job.step
    readonly property bool showsReport: step === ImportJob.Previewing || step === ImportJob.Done

    // In the order of ImportJob.Step.
    title: [qsTr("Import a community"), qsTr("Reading…"), qsTr("Ready to import"), qsTr("Importing…"), qsTr("Imported")][step]
    text: showsReport ? job.report : qsTr("Everything keeps its author and its date, and nobody is notified. You will see what was found before anything is added.")
    onShowsReportChanged: proceed.forceActiveFocus()

    ImportForm {
        visible: page.step === ImportJob.Choosing
        job: page.job
        onAbandoned: page.workspace.open()
    }
    ProgressBar {
        Layout.fillWidth: true
        visible: page.step === ImportJob.Reading || page.step === ImportJob.Loading
        percent: page.job.percent
    }
    RowLayout {
        spacing: 2 * Theme.grid

        Button {
            id: proceed

            objectName: page.step === ImportJob.Done ? "continue" : "load"
            visible: page.showsReport
            kind: Button.Primary
            text: page.step === ImportJob.Done ? qsTr("Continue") : qsTr("Import")
            onClicked: page.step === ImportJob.Done ? page.workspace.open() : page.job.load()
        }
        Button {
            visible: page.job.running
            text: qsTr("Cancel")
            onClicked: page.job.cancel()
        }
    }
}
