import QtQuick
import Belfry

// The right-click menu of a text field or area. What is put inside comes after its own items.
Menu {
    id: menu

    // A TextInput or a TextEdit.
    required property var input
    property bool isSecret: false

    signal pasteChosen

    objectName: "editMenu"
    // The menu takes the focus, and with it the selection would go.
    onAboutToShow: input.persistentSelection = true
    onClosed: {
        input.forceActiveFocus();
        input.persistentSelection = false;
    }

    MenuItem {
        applies: menu.input.selectedText !== "" && !menu.input.readOnly && !menu.isSecret
        text: qsTr("Cut")
        onTriggered: menu.input.cut()
    }
    MenuItem {
        applies: menu.input.selectedText !== "" && !menu.isSecret
        iconName: "copy"
        text: qsTr("Copy")
        onTriggered: menu.input.copy()
    }
    MenuItem {
        applies: !menu.input.readOnly
        text: qsTr("Paste")
        onTriggered: menu.pasteChosen()
    }
    MenuItem {
        text: qsTr("Select all")
        onTriggered: menu.input.selectAll()
    }
}
