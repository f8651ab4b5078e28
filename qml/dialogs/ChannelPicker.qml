pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// A channel for a post to be in, or none.
Dialog {
    id: dialog

    required property Session session
    required property string current

    signal picked(string channel)

    function pick(channel: string) {
        close();
        picked(channel);
    }

    onOpened: channels.forceActiveFocus()

    PagedList {
        id: channels

        objectName: "destinations"
        Layout.preferredHeight: Math.min(contentHeight, 5 * Theme.header)
        session: dialog.session
        Accessible.name: qsTr("Channels")
        rows: ChannelModel {
            session: dialog.session
        }
        delegate: ChannelCard {
            session: dialog.session
            offersFollow: false
            horizontalPadding: 2 * Theme.grid
            selected: row.name === dialog.current
            onClicked: row.closedToMe ? dialog.error = row.closedToMe : dialog.pick(row.name)
        }
    }
    Button {
        Layout.fillWidth: true
        text: qsTr("No channel")
        onClicked: dialog.pick("")
    }
}
