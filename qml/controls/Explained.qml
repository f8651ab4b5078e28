import QtQuick
import QtQuick.Layouts
import Belfry

// The name of a setting, over a word of help.
Item {
    id: explained

    required property string text
    property string help

    Layout.fillWidth: true
    implicitHeight: name.implicitHeight + (help ? note.implicitHeight + Theme.grid / 2 : 0)

    Label {
        id: name

        width: explained.width
        text: explained.text
        wrapMode: Text.Wrap
    }
    Label {
        id: note

        y: name.implicitHeight + Theme.grid / 2
        width: explained.width
        text: explained.help
        wrapMode: Text.Wrap
        color: Theme.quiet
        font.pixelSize: Theme.captionSize
    }
}
