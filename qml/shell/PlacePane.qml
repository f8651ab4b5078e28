import QtQuick
import Belfry

Pane {
    id: pane

    // In the order of Navigator.Place.
    readonly property var pages: ["posts/Home", "posts/Topics", "inbox/Inbox", "messages/Messages", "members/Members", "channels/Channels", "outbox/Outbox", "personal/Saved", "moderation/Moderation", "events/Upcoming", "scheduling/Scheduled", "channels/Channel"]

    function follow() {
        show(`${pages[session.navigator.place]}Page`, session.navigator.channel);
    }

    objectName: "placePane"
    Component.onCompleted: follow()

    Connections {
        function onPlaceChanged() {
            pane.follow();
        }

        target: pane.session.navigator
    }
}
