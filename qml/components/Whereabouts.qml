import QtQuick
import QtQuick.Layouts
import Belfry

// Where a community that has no server lives, and whether it is shared from there.
RowLayout {
    id: line

    required property Workspace workspace
    required property bool isSample
    readonly property Sharing sharing: workspace.current.sharing
    readonly property bool troubled: sharing.error !== ""

    spacing: 2 * Theme.grid

    Icon {
        name: line.isSample ? "compass" : line.troubled ? "warning" : line.sharing.wanted ? "share" : "computer"
        color: line.troubled ? Theme.danger : Theme.quiet
        size: Theme.smallIcon
    }
    Caption {
        objectName: "whereabouts"
        Layout.fillWidth: true
        text: line.isSample ? qsTr("A made-up sample") : line.troubled ? qsTr("Sharing did not start")
            : line.sharing.wanted ? qsTr("Shared from this computer") : qsTr("On this computer")
    }
    TextLink {
        visible: line.workspace.inSample
        text: qsTr("Leave")
        ink: Theme.accent
        size: Theme.smallSize
        onClicked: line.workspace.setInSample(false)
    }
}
