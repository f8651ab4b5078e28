import QtQuick
import Belfry

// Covers a member's initial once their picture is here. Until then, or if it is broken, the initial shows.
Rectangle {
    id: avatar

    required property Session session
    required property string hash

    objectName: "avatarPicture"
    visible: image.status === Image.Ready && image.implicitWidth > 0
    radius: width / 2
    color: Theme.inset

    StoredFile {
        id: stored

        session: avatar.session
        hash: avatar.hash
    }
    Image {
        id: image

        anchors.fill: parent
        sourceSize.width: avatar.width
        sourceSize.height: avatar.height
        source: stored.source ? `${stored.source}/avatar/0.5` : ""
    }
}
