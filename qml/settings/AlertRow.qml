import QtQuick
import QtQuick.Layouts
import Belfry

// One kind of news, with a switch for its popup and one for its sound.
RowLayout {
    id: row

    required property string name
    required property Alert alert

    spacing: 0

    Explained {
        Layout.leftMargin: 2 * Theme.grid
        opacity: enabled ? 1 : Theme.disabledOpacity
        text: row.name
    }
    Switch {
        objectName: "popup"
        on: row.alert.popsUp
        Accessible.name: qsTr("%1: popup").arg(row.name)
        onClicked: row.alert.popsUp = !on
    }
    Switch {
        objectName: "sound"
        enabled: row.alert.popsUp
        on: row.alert.popsUp && row.alert.sounds
        Accessible.name: qsTr("%1: sound").arg(row.name)
        onClicked: row.alert.sounds = !on
    }
}
