import QtQuick
import Belfry

// Between two groups of settings.
Item {
    id: gap

    implicitHeight: 4 * Theme.grid

    Rule {
        anchors.centerIn: parent
        width: gap.width - 4 * Theme.grid
    }
}
