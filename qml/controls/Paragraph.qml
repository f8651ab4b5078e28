import QtQuick
import QtQuick.Layouts
import Belfry

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    lineHeight: Theme.lineHeight
    verticalAlignment: Text.AlignTop
    visible: text !== ""
}
