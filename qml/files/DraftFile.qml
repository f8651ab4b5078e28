pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// One file of a draft. A picture has a field for its description.
FocusScope {
    id: row

    required property Session session
    required property fileRow file
    readonly property real textX: thumbnail.width + 2.5 * Theme.grid
    readonly property real textWidth: remove.x - textX - Theme.grid

    signal described(string alt)
    signal removed

    objectName: "draftFile"
    implicitHeight: thumbnail.height

    Rectangle {
        id: thumbnail

        width: 12 * Theme.grid
        height: width
        radius: Theme.radius
        color: Theme.inset

        Icon {
            anchors.centerIn: parent
            name: row.file.isPicture ? "" : "file"
        }
        When {
            condition: row.file.isPicture

            Picture {
                width: thumbnail.width
                height: thumbnail.height
                session: row.session
                file: row.file
                fullSize: Qt.size(thumbnail.width, thumbnail.height)
            }
        }
    }
    Caption {
        id: caption

        x: row.textX
        width: row.textWidth
        height: row.file.isPicture ? row.height - description.height : row.height
        text: Format.dotted([row.file.name, row.file.size])
        elide: Text.ElideMiddle
        color: row.file.isPicture ? Theme.quiet : Theme.text
        font.pixelSize: row.file.isPicture ? Theme.captionSize : Theme.textSize
    }
    TextField {
        id: description

        objectName: "alt"
        x: row.textX
        y: caption.height
        width: row.textWidth
        height: Theme.smallControl
        visible: row.file.isPicture
        leftPadding: 2 * Theme.grid
        font.pixelSize: Theme.smallSize
        hint: qsTr("Describe it for people who cannot see it")
        text: row.file.alt
        onTextEdited: row.described(text)
    }
    IconButton {
        id: remove

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        small: true
        iconName: "close"
        text: qsTr("Remove %1").arg(row.file.name)
        onClicked: row.removed()
    }
}
