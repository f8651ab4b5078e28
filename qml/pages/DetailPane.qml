import QtQuick
import Belfry

Pane {
    id: pane

    // In the order of Navigator.Detail.
    readonly property var pages: ["Nothing", "Thread", "Conversation", "Profile", "NewPost", "Quote"]

    function follow() {
        show(`details/${pages[session.navigator.detail]}Page`, session.navigator.subject);
    }

    objectName: "detailPane"
    onLeadClicked: session.navigator.back()
    Component.onCompleted: follow()

    Connections {
        function onDetailChanged() {
            pane.follow();
        }

        target: pane.session.navigator
    }
}
