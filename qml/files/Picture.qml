pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// A picture in the room that it is given, which never depends on whether it has come.
Item {
    id: picture

    required property Session session
    required property fileRow file
    // What it is decoded to. That stays while the window is resized.
    required property size fullSize
    // Or else it is cropped to fill the room.
    property bool whole: false
    property int framesPlayed: 0
    readonly property bool shown: image.status === Image.Ready && image.implicitWidth > 0
    readonly property bool broken: stored.state === StoredFile.Refused || (image.status === Image.Ready && !shown)
    readonly property bool waiting: stored.state === StoredFile.Coming
    readonly property bool online: session !== null && session.connection.online
    readonly property string note: broken ? qsTr("This picture cannot be shown") : !waiting ? "" : online ? qsTr("Loading…") : qsTr("This picture will load when you are online")

    objectName: "picture"

    StoredFile {
        id: stored

        session: picture.session
        hash: picture.file.hash
    }
    Rectangle {
        anchors.fill: parent
        visible: !picture.whole || !picture.shown
        radius: Theme.radius
        color: Theme.inset
    }
    Column {
        id: placeholder

        readonly property bool roomy: picture.height >= 24 * Theme.grid && picture.width >= 32 * Theme.grid

        anchors.centerIn: parent
        width: picture.width - 4 * Theme.grid
        visible: picture.note !== ""
        spacing: Theme.grid

        Icon {
            x: (placeholder.width - width) / 2
            name: picture.waiting && !picture.online ? "cloud-off" : "picture"
        }
        Paragraph {
            width: placeholder.width
            visible: placeholder.roomy
            text: picture.note
            horizontalAlignment: Text.AlignHCenter
            maximumLineCount: 3
            color: Theme.quiet
            font.pixelSize: Theme.captionSize
        }
    }
    Image {
        id: image

        anchors.fill: parent
        visible: picture.framesPlayed === 0
        fillMode: picture.whole ? Image.PreserveAspectFit : Image.Stretch
        mipmap: picture.whole
        sourceSize.width: picture.fullSize.width
        sourceSize.height: picture.fullSize.height
        source: stored.source ? `${stored.source}/${picture.file.width}x${picture.file.height}/${picture.whole ? "whole" : Theme.radius / picture.fullSize.width}` : ""
    }
    When {
        condition: picture.shown && picture.file.name.toLowerCase().endsWith(".gif")

        AnimatedPicture {
            objectName: "animation"
            width: picture.width
            height: picture.height
            session: picture.session
            hash: picture.file.hash
            radius: picture.whole ? 0 : Theme.radius
            playing: visible && Window.active
            onFramesChanged: picture.framesPlayed = frames
            Component.onDestruction: picture.framesPlayed = 0
        }
    }

    // Keeps a white picture apart from a white page.
    Rectangle {
        anchors.fill: parent
        visible: !picture.whole
        radius: Theme.radius
        color: Theme.clear
        border.color: Theme.press
    }
}
