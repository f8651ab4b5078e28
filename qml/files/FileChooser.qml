pragma ComponentBehavior: Bound
import QtQuick
import Qt.labs.platform as Dialogs
import Belfry

// The system's file dialog, which is slow to make and so is made only once it is wanted.
Item {
    id: chooser

    required property string title
    required property int fileMode
    property var nameFilters: []
    property url suggestion
    property bool wanted: false

    signal chosen(var urls)
    signal opening

    function open() {
        wanted = true;
        opening();
    }

    When {
        condition: chooser.wanted

        Item {
            Connections {
                function onOpening() {
                    dialog.currentFile = chooser.suggestion;
                    dialog.open();
                    dialog.currentFile = chooser.suggestion; // the widgets' dialog takes it only once it is open
                }

                target: chooser
            }
            Dialogs.FileDialog {
                id: dialog

                title: chooser.title
                fileMode: chooser.fileMode
                nameFilters: chooser.nameFilters
                onAccepted: chooser.chosen(files)
            }
        }
    }
}
