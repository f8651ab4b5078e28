import QtQuick
import Belfry

// The right-click menu of a link, or of selected text.
Menu {
    id: menu

    required property Navigator navigator
    property string link
    property string selection

    objectName: "textMenu"

    MenuItem {
        applies: menu.selection !== ""
        iconName: "copy"
        text: qsTr("Copy")
        onTriggered: Clipboard.copy(menu.selection)
    }
    MenuItem {
        applies: menu.link !== ""
        iconName: "forward"
        text: qsTr("Open link")
        onTriggered: menu.navigator.openLink(menu.link)
    }
    MenuItem {
        applies: menu.link !== "" && !menu.link.startsWith("/")
        iconName: "link"
        text: qsTr("Copy link address")
        onTriggered: Clipboard.copy(menu.link)
    }
}
