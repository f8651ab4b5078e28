import QtQuick
import QtQuick.Layouts
import Belfry

Sheet {
    id: page

    property bool starting: false
    // Of a community that begins with a feed, for one reader.
    property bool withFeed: false

    function begin(asReader: bool) {
        withFeed = asReader;
        starting = true;
        first.text = "";
        first.input.forceActiveFocus();
    }

    function start() {
        if (withFeed) {
            workspace.memberSetup.startWithFeed(first.text, founder.handle, founder.name);
        } else {
            workspace.memberSetup.startCommunity(first.text, founder.handle, founder.name);
        }
    }

    title: starting ? (withFeed ? qsTr("Read feeds") : qsTr("Start a community")) : workspace.hasOthers ? qsTr("Another community") : qsTr("Welcome to Belfry")
    text: !starting ? qsTr("Topics, a feed and messages for a club, lab or team. All of it is kept on this computer, and works with no network.")
        : withFeed ? qsTr("Each site gets a channel, which you can read and search offline. You can add more sites, and invite people, later.")
        : qsTr("You will be its first member, and its admin.")

    ColumnLayout {
        visible: !page.starting
        spacing: 3 * Theme.grid

        Choice {
            objectName: "start"
            iconName: "computer"
            text: qsTr("Start a community")
            description: qsTr("A new one, on this computer")
            onClicked: page.begin(false)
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
            description: qsTr("From Slack, Discourse or Stack Exchange")
            onClicked: page.workspace.beginImport()
        }
        Choice {
            objectName: "feeds"
            iconName: "feed"
            text: qsTr("Read feeds")
            description: qsTr("Follow blogs and news, on your own")
            onClicked: page.begin(true)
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
            id: first

            objectName: "community"
            label: page.withFeed ? qsTr("Address of a site or its feed") : qsTr("Community’s name")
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
                enabled: first.text.trim() !== "" && founder.handle !== ""
                onClicked: page.start()
            }
            Button {
                text: qsTr("Back")
                onClicked: page.starting = false
            }
        }
    }
}
