import QtQuick
import Belfry

Pane {
    id: pane

    // In the order of Navigator.Place.
    readonly property var pages: ["Home", "Topics", "Inbox", "Messages", "Members", "Channels", "Outbox", "Saved", "Moderation", "Channel"]

    function follow() {
        show(`places/${pages[session.navigator.place]}Page`, session.navigator.channel);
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
