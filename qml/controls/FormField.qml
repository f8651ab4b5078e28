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
        echoMode: row.secret && !reveal.checked ? TextInput.Password : TextInput.Normal
        inputMethodHints: row.secret ? Qt.ImhSensitiveData | Qt.ImhNoPredictiveText : Qt.ImhNone
        rightPadding: row.secret ? Theme.control : leftPadding
        Accessible.name: row.label
        onAccepted: row.accepted()
        onTextEdited: row.edited()

        IconButton {
            id: reveal

            objectName: "reveal"
            x: input.width - width - y
            y: (input.height - height) / 2
            visible: row.secret
            small: true
            checkable: true
            focusPolicy: Qt.NoFocus
            iconName: checked ? "eye-off" : "eye"
            text: checked ? qsTr("Hide the password") : qsTr("Show the password")
            onVisibleChanged: checked = false
        }
    }
    Paragraph {
        text: row.help
        color: Theme.quiet
        font.pixelSize: Theme.captionSize
    }
}
