import QtQuick
import Belfry

ConfirmDialog {
    required property Actions actions
    required property string handle

    title: qsTr("Block @%1?").arg(handle)
    text: qsTr("You will stop following each other, and neither of you can message the other. Their posts disappear from your Home, their replies are hidden, and notifications from them are cleared.")
    action: qsTr("Block")
    onConfirmed: actions.block(handle, true)
}
