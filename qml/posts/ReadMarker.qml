import QtQuick
import Belfry

// Moves the member's mark in a thread as they read, and knows where the news began.
Timer {
    id: marker

    required property ThreadList list
    required property ReplyModel replies
    required property PostDetails thread
    required property bool watched
    // It stays put while the thread is open, although the mark moves on.
    property string firstNew
    property bool arrived: false
    readonly property bool wanted: watched && list.settled && thread.present && (thread.post.isNew || thread.post.unreadReplies > 0)

    // The thread has been here before, and has news from this reply on.
    signal resumed(string reply)

    function restartIfWanted() {
        running = false;
        running = wanted;
    }

    // A reply is read once its text has been in view to the end. Only its buttons may be cut off.
    function lastRead(): int {
        const isRead = row => row.offset + list.itemAtIndex(row.index).height - Theme.smallControl <= list.height;
        const rows = list.visibleRows();
        return rows.filter(isRead).pop()?.index ?? (rows[0]?.index ?? 0) - 1;
    }

    function noteNews() {
        if (thread.present && !thread.post.isNew && firstNew === "" && (!arrived || !watched)) {
            firstNew = thread.post.firstUnread;
            if (!arrived && firstNew !== "") {
                resumed(firstNew);
            }
        }
        arrived = arrived || thread.present;
    }

    interval: Theme.glance
    onWantedChanged: restartIfWanted()
    onTriggered: replies.markRead(lastRead())
    Component.onCompleted: {
        list.contentYChanged.connect(marker.restartIfWanted);
        list.contentHeightChanged.connect(marker.restartIfWanted);
        list.heightChanged.connect(marker.restartIfWanted);
        thread.changed.connect(marker.noteNews);
    }
}
