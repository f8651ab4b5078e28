import QtQuick
import QtQuick.Layouts
import Belfry

// A text field with its name above it and a word of help below.
ColumnLayout {
    id: row

    required property string label
    property string help
    property bool secret: false
    property alias text: input.text
    property alias hint: input.hint
    readonly property alias input: input

    signal accepted
    signal edited

    spacing: 1.5 * Theme.grid
    Layout.fillWidth: true

    Label {
        text: row.label
        font.pixelSize: Theme.smallSize
        font.weight: Font.Medium
    }
    TextField {
        id: input

        Layout.fillWidth: true
        echoMode: row.secret ? TextInput.Password : TextInput.Normal
        Accessible.name: row.label
        onAccepted: row.accepted()
        onTextEdited: row.edited()
    }
    Paragraph {
        text: row.help
        color: Theme.quiet
        font.pixelSize: Theme.captionSize
    }
}
