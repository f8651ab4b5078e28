import QtQuick
import Qt.labs.platform as Dialogs
import Belfry

// Asks where to save an event as an .ics file. With no post, it saves all upcoming events.
FileChooser {
    required property Session session
    property string post

    function ask(name: string) {
        suggestion = FileSaver.suggestion(`${name}.ics`);
        open();
    }

    objectName: "calendarChooser"
    title: qsTr("Save for your calendar")
    fileMode: Dialogs.FileDialog.SaveFile
    onChosen: urls => EventActions.save(session, post, urls[0])
}
