pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// The keys and mouse buttons that move about the window. Plain letters are handed to `handle` only once
// nothing with the focus has wanted them, so they never get in the way of typing.
MouseArea {
    id: keys

    required property Navigator navigator

    signal moved
    signal otherPaneWanted
    signal stepWanted(int direction)
    signal searchWanted
    signal helpWanted

    function go(path: string) {
        navigator.open(path);
        moved();
    }

    function travel(backwards: bool) {
        backwards ? navigator.back() : navigator.forward();
        moved();
    }

    function handle(event: var) {
        event.accepted = true;
        switch (Format.letterOf(event)) {
        case "j": return stepWanted(1);
        case "k": return stepWanted(-1);
        case "n": return go("/new");
        case "/": return searchWanted();
        case "?": return helpWanted();
        }
        event.accepted = event.key === Qt.Key_Escape && navigator.detailInFront;
        if (event.accepted) {
            go("");
        }
    }

    acceptedButtons: Qt.BackButton | Qt.ForwardButton
    onPressed: mouse => travel(mouse.button === Qt.BackButton)

    Repeater {
        model: [["Ctrl+1", "/home"], ["Ctrl+2", "/topics"], ["Ctrl+3", "/inbox"], ["Ctrl+4", "/messages"], ["Ctrl+5", "/members"], ["Ctrl+6", "/saved"], ["Ctrl+7", "/upcoming"], ["Ctrl+N", "/new"]]

        Item {
            id: key

            required property var modelData

            Shortcut {
                sequence: key.modelData[0]
                onActivated: keys.go(key.modelData[1])
            }
        }
    }
    Shortcut {
        sequence: "Alt+Left"
        onActivated: keys.travel(true)
    }
    Shortcut {
        sequence: "Alt+Right"
        onActivated: keys.travel(false)
    }
    Shortcut {
        sequence: "F6"
        onActivated: keys.otherPaneWanted()
    }
    Shortcut {
        sequence: "Ctrl+K"
        onActivated: keys.searchWanted()
    }
    Shortcut {
        sequence: "F1"
        onActivated: keys.helpWanted()
    }
}
