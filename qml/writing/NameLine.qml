import QtQuick
import QtQuick.Layouts
import Belfry

// Names a member if it has a handle, an emoji if it has a glyph, and otherwise a channel.
RowLayout {
    id: line

    required property string name
    required property string handle
    property string glyph
    property bool showsName: true

    spacing: 2.5 * Theme.grid

    Item {
        implicitWidth: Theme.smallAvatar
        implicitHeight: Theme.smallAvatar

        Avatar {
            visible: line.handle !== ""
            handle: line.handle
            name: line.name
            size: Theme.smallAvatar
        }
        Icon {
            anchors.centerIn: parent
            name: line.handle || line.glyph ? "" : "hash"
        }
        Label {
            anchors.centerIn: parent
            text: line.glyph
            font.pixelSize: Theme.icon
        }
    }
    Label {
        Layout.fillWidth: true
        Layout.maximumWidth: Math.ceil(implicitWidth)
        text: line.showsName ? line.name : ""
        font.weight: Font.Medium
    }
    Caption {
        Layout.fillWidth: true
        text: line.showsName && line.handle ? `@${line.handle}` : ""
    }
}
