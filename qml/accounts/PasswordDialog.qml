import QtQuick
import Belfry

Dialog {
    id: dialog

    required property OpenCommunity community

    signal accepted

    title: qsTr("Change your password")
    action: change.busy ? qsTr("One moment…") : qsTr("Change password")
    onOpened: current.input.forceActiveFocus()
    onClosed: current.text = next.text = ""
    onConfirmed: {
        if (next.text === "") {
            error = qsTr("Type a new password.");
        } else {
            change.submit(current.text, next.text);
        }
    }

    PasswordChange {
        id: change

        community: dialog.community
        onRefused: message => dialog.error = message
        onAccepted: {
            dialog.close();
            dialog.accepted();
        }
    }

    FormField {
        id: current

        objectName: "password"
        label: qsTr("Current password")
        help: qsTr("If you have forgotten it, ask the admin for a link that resets it.")
        secret: true
        onAccepted: next.input.forceActiveFocus()
    }
    FormField {
        id: next

        objectName: "newPassword"
        label: qsTr("New password")
        help: qsTr("At least 8 characters. Your other devices will be signed out.")
        secret: true
        onAccepted: dialog.confirmed()
    }
}
