import QtQuick
import Belfry

Dialog {
    required property Session session

    // The navigator has been sent to a result.
    signal chosen

    title: qsTr("Search")
}
