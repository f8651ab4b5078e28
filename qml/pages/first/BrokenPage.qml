import QtQuick
import Belfry

Sheet {
    id: page

    title: qsTr("This community did not open")
    text: workspace.fault

    Button {
        kind: Button.Primary
        text: qsTr("Try again")
        onClicked: page.workspace.open()
    }
    Button {
        visible: page.workspace.inSample || page.workspace.hasOthers
        text: page.workspace.inSample ? qsTr("Leave the sample") : qsTr("Open another community")
        onClicked: page.workspace.leave()
    }
}
