import QtQuick
import Belfry

Button {
    required property bool following

    objectName: "follow"
    small: true
    kind: following ? Button.Plain : Button.Primary
    text: following ? qsTr("Following") : qsTr("Follow")
    tip: following ? qsTr("Stop following") : ""
}
