import QtQuick
import Belfry

Counter {
    required property bool liked

    objectName: "like"
    iconName: liked ? "liked" : "like"
    ink: liked ? Theme.liked : Theme.quiet
    text: liked ? qsTr("Unlike") : qsTr("Like")
}
