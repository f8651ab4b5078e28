import QtQuick
import Qt.labs.platform as Dialogs
import Belfry

IconButton {
    id: button

    required property AttachmentTray tray

    signal chosen

    objectName: "attach"
    enabled: !tray.composer.sending
    small: true
    iconName: "attach"
    text: qsTr("Attach pictures or files")
    onClicked: chooser.open()

    FileChooser {
        id: chooser

        title: button.text
        fileMode: Dialogs.FileDialog.OpenFiles
        onChosen: urls => {
            button.tray.attach(urls);
            button.chosen();
        }
    }
}
