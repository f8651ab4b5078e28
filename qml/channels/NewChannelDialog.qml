import QtQuick
import QtQuick.Layouts
import Belfry

NameDialog {
    title: qsTr("New channel")
    help: privacy.checked ? qsTr("Only you and the people you add can see it.") : qsTr("Every member can read it and post in it.")
    action: qsTr("Create")
    onAboutToShow: privacy.checked = false
    onConfirmed: actions.createChannel(name, privacy.checked)

    CheckBox {
        id: privacy

        objectName: "private"
        Layout.fillWidth: true
        text: qsTr("Private")
    }
}
