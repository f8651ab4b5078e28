import QtQuick
import Belfry

// Copies all of a block of code, and shows for a moment that it has.
IconButton {
    required property TextEdit code

    objectName: "copyCode"
    small: true
    iconName: copied.running ? "check" : "copy"
    ink: copied.running ? Theme.accent : Theme.quiet
    text: copied.running ? qsTr("Copied") : qsTr("Copy code")
    onClicked: {
        // By way of plain text, or the theme's colours would go with it.
        plain.text = code.getText(0, code.length).replace(/[\u2028\u2029]/g, "\n");
        plain.selectAll();
        plain.copy();
        copied.restart();
    }

    TextEdit {
        id: plain

        visible: false
        textFormat: TextEdit.PlainText
    }
    Timer {
        id: copied

        interval: 4 * Theme.glance
    }
}
