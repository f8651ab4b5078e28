pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    title: qsTr("Channels")
    onFocusWanted: list.forceActiveFocus()

    tools: Button {
        kind: Button.Link
        small: true
        text: qsTr("New channel")
        onClicked: newChannel.open()
    }

    PagedList {
        id: list

        session: page.session
        Accessible.name: page.title
        rows: ChannelModel {
            session: page.session
        }
        delegate: ChannelCard {
            session: page.session
            onClicked: page.navigator.open(`/channels/${row.name}`)
        }

        EmptyState {
            visible: list.empty
            iconName: "hash"
            title: qsTr("No channels yet")
            text: qsTr("A channel keeps the posts on one subject together, so members can follow it.")
            action: qsTr("New channel")
            onTriggered: newChannel.open()
        }
    }
    NewChannelDialog {
        id: newChannel

        actions: page.session.actions
    }
}
