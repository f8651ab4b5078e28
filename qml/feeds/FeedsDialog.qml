pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// The feeds of one channel, which the admin can fetch, add to and remove.
Dialog {
    id: dialog

    required property Session session
    required property string channel
    required property var feeds
    readonly property bool isAdmin: session.status.me.isAdmin

    signal anotherWanted

    title: qsTr("Feeds in #%1").arg(channel)

    ListView {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 70 * Theme.grid)
        model: dialog.feeds
        spacing: 3 * Theme.grid
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}
        delegate: RowLayout {
            id: line

            required property var modelData

            width: list.width

            ColumnLayout {
                spacing: Theme.grid

                Label {
                    Layout.fillWidth: true
                    text: line.modelData.title
                    font.weight: Font.DemiBold
                }
                Caption {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: line.modelData.url
                }
                ErrorNote {
                    text: line.modelData.error
                }
            }
            IconButton {
                objectName: "removeFeed"
                visible: dialog.isAdmin
                small: true
                iconName: "trash"
                text: qsTr("Remove this feed")
                onClicked: feeding.remove(line.modelData.id)
            }
        }
    }
    RowLayout {
        visible: dialog.isAdmin

        Button {
            small: true
            iconName: "repost"
            text: qsTr("Fetch now")
            onClicked: scheduler.send("feed.schedule", {})
        }
        Button {
            small: true
            iconName: "plus"
            text: qsTr("Add a feed…")
            onClicked: {
                dialog.close();
                dialog.anotherWanted();
            }
        }
        ServerRequest {
            id: scheduler

            session: dialog.session
            onChanged: dialog.error = error
            onAnswered: dialog.close()
        }
        FeedActions {
            id: feeding

            session: dialog.session
        }
    }
}
