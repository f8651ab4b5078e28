import QtQuick
import QtQuick.Layouts
import Belfry

Sheet {
    id: page

    property bool starting: false

    function start() {
        workspace.memberSetup.startCommunity(community.text, founder.handle, founder.name);
    }

    title: starting ? qsTr("Start a community") : workspace.hasOthers ? qsTr("Another community") : qsTr("Welcome to Belfry")
    text: starting ? qsTr("You will be its first member, and its admin.") : qsTr("Topics, a feed and messages for a club, lab or team. All of it is kept on this computer, and works with no network.")

    ColumnLayout {
        visible: !page.starting
        spacing: 3 * Theme.grid

        Choice {
            objectName: "start"
            iconName: "computer"
            text: qsTr("Start a community")
            description: qsTr("A new one, on this computer")
            onClicked: {
                page.starting = true;
                community.input.forceActiveFocus();
            }
        }
        Choice {
            objectName: "join"
            iconName: "cloud"
            text: qsTr("Join a community")
            description: qsTr("With an invitation or an existing account")
            onClicked: page.workspace.joinFlow.begin()
        }
        Choice {
            objectName: "import"
            iconName: "import"
            text: qsTr("Import one")
            description: qsTr("From a Stack Exchange data dump")
            onClicked: page.workspace.beginImport()
        }
        Choice {
            objectName: "sample"
            iconName: "compass"
            text: qsTr("Look around a sample")
            description: qsTr("A made-up astronomy club to try things in")
            onClicked: page.workspace.setInSample(true)
        }
        Button {
            visible: page.workspace.hasOthers
            text: qsTr("Back")
            onClicked: page.workspace.leave()
        }
    }
    ColumnLayout {
        visible: page.starting
        spacing: 4 * Theme.grid

        FormField {
            id: community

            objectName: "community"
            label: qsTr("Community’s name")
            onAccepted: page.start()
        }
        MemberFields {
            id: founder

            workspace: page.workspace
            onAccepted: page.start()
        }
        Refusal {
            workspace: page.workspace
        }
        RowLayout {
            spacing: 2 * Theme.grid

            Button {
                kind: Button.Primary
                text: qsTr("Start")
                enabled: community.text.trim() !== "" && founder.handle !== ""
                onClicked: page.start()
            }
            Button {
                text: qsTr("Back")
                onClicked: page.starting = false
            }
        }
    }
}
