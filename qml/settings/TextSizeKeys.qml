import QtQuick
import Belfry

// They work over a dialog too.
Item {
    id: keys

    required property Preferences preferences

    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        context: Qt.ApplicationShortcut
        onActivated: keys.preferences.stepTextSize(1)
    }
    Shortcut {
        sequence: "Ctrl+-"
        context: Qt.ApplicationShortcut
        onActivated: keys.preferences.stepTextSize(-1)
    }
    Shortcut {
        sequence: "Ctrl+0"
        context: Qt.ApplicationShortcut
        onActivated: keys.preferences.textPercent = 100
    }
}
