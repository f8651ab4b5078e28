import QtQuick
import Belfry

// Marks the admin and the moderators. No name can look like it.
Label {
    // "admin", "moderator", or empty for no badge.
    required property string staffRole

    objectName: "staffBadge"
    visible: staffRole !== ""
    leftPadding: 1.5 * Theme.grid
    rightPadding: leftPadding
    text: staffRole === "admin" ? qsTr("Admin") : qsTr("Moderator")
    color: Theme.accent
    font.pixelSize: Theme.captionSize
    font.weight: Font.Medium

    Rectangle {
        z: -1
        anchors.fill: parent
        radius: Theme.grid
        color: Theme.selection
    }
}
