pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// Above a new member's Home: the busiest channels, to fill it with.
ColumnLayout {
    id: offer

    required property Session session

    visible: channels.count > 0
    spacing: 0

    ColumnLayout {
        Layout.margins: 4.5 * Theme.grid
        Layout.bottomMargin: 2 * Theme.grid
        spacing: Theme.grid

        RowLayout {
            Paragraph {
                text: qsTr("Welcome, %1").arg(offer.session.status.me.name)
                font.pixelSize: Theme.readingSize
                font.weight: Font.DemiBold
            }
            Button {
                objectName: "doneChoosing"
                Layout.rightMargin: -2 * Theme.grid
                kind: Button.Link
                small: true
                text: qsTr("Done")
                onClicked: offer.session.endChannelOffer()
            }
        }
        Paragraph {
            text: qsTr("Follow a few channels to see their posts on Home.")
            color: Theme.quiet
        }
    }
    PagedList {
        Layout.fillHeight: false
        Layout.preferredHeight: Math.min(contentHeight, 5 * Theme.header)
        session: offer.session
        Accessible.name: qsTr("Channels to follow")
        rows: ChannelModel {
            id: channels

            session: offer.session
        }
        delegate: ChannelCard {
            session: offer.session
            onClicked: toggleFollow()
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 2 * Theme.grid
        color: Theme.inset
    }
}
