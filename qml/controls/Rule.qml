import QtQuick
import QtQuick.Layouts
import Belfry

Rectangle {
    property bool upright: false

    implicitWidth: Theme.hairline
    implicitHeight: Theme.hairline
    color: Theme.line
    Layout.fillWidth: !upright
    Layout.fillHeight: upright
}
