pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// A channel for a post to be in, or none.
Dialog {
    id: dialog

    required property Session session
    required property string current
    property bool offersNone: true
    property string noneText: qsTr("No channel")

    signal picked(string channel)

    function pick(channel: string) {
        close();
        picked(channel);
    }

    // Its list would otherwise follow the community all day, unseen.
    Item {
        id: room

        Layout.fillWidth: true
        implicitHeight: 4.5 * Theme.header

        When {
            condition: dialog.visible

            PagedList {
                objectName: "destinations"
                width: room.width
                height: room.height
                session: dialog.session
                Accessible.name: qsTr("Channels")
                Component.onCompleted: forceActiveFocus()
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
        }
    }
    Button {
        Layout.fillWidth: true
        visible: dialog.offersNone
        text: dialog.noneText
        onClicked: dialog.pick("")
    }
}
