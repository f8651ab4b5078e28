import QtQuick
import Belfry

// For the few things that are shown everywhere, and are handed no session.
Item {
    readonly property Main main: Window.window as Main
    readonly property Session session: main && main.workspace ? main.workspace.session : null

    visible: false
}
