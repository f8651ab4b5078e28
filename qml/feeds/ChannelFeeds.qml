pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Belfry

// Says which feeds fill a channel, and why one of them fails.
ColumnLayout {
    id: note

    required property Session session
    required property string channel
    readonly property var feeds: list.feeds
    readonly property var failing: feeds.filter(feed => feed.error !== "")

    visible: feeds.length > 0
    spacing: 2 * Theme.grid

    FeedList {
        id: list

        session: note.session
        key: note.channel
    }
    Button {
        objectName: "channelFeeds"
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        small: true
        iconName: "feed"
        text: note.feeds.length === 1 ? note.feeds[0].title : qsTr("%Ln feed(s)", "", note.feeds.length)
        onClicked: details.open()
    }
    ErrorNote {
        objectName: "feedError"
        text: note.failing.length > 1 ? qsTr("%Ln feed(s) could not be fetched.", "", note.failing.length)
            : note.failing.length === 1 ? Format.dotted([note.failing[0].title, note.failing[0].error]) : ""
    }
    OnDemand {
        id: details

        FeedsDialog {
            session: note.session
            channel: note.channel
            feeds: note.feeds
            onAnotherWanted: adding.open()
        }
    }
    OnDemand {
        id: adding

        AddFeedDialog {
            session: note.session
            channel: note.channel
        }
    }
}
