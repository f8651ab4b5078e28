import QtQuick
import QtQuick.Layouts
import Belfry

ColumnLayout {
    default property alias tabs: flow.data

    spacing: 0
    Layout.fillWidth: true

    Flow {
        id: flow

        Layout.fillWidth: true
        Layout.margins: 1.5 * Theme.grid
        Layout.leftMargin: 2.5 * Theme.grid
        spacing: Theme.grid / 2
        Accessible.role: Accessible.PageTabList
    }
    Rule {}
}
