import QtQuick
import QtQuick.Layouts
import Qt.labs.platform as Dialogs
import Belfry

Dialog {
    id: dialog

    required property Session session
    property string channel
    property url exportedTo
    readonly property var exported: exporter.answer

    title: qsTr("Add a feed")
    action: qsTr("Add")
    onAboutToShow: {
        address.text = "";
        name.text = channel;
        address.input.forceActiveFocus();
    }
    onConfirmed: feeding.add(address.text, name.text)

    FormField {
        id: address

        objectName: "feedAddress"
        label: qsTr("Address of a site or its feed")
        hint: "https://example.org/blog"
        help: qsTr("Each entry becomes a post, which members can read offline and reply to.")
        onAccepted: dialog.confirmed()
    }
    FormField {
        id: name

        label: qsTr("Channel")
        hint: qsTr("A new one, named after the site")
        onAccepted: dialog.confirmed()
    }
    RowLayout {
        Button {
            small: true
            iconName: "import"
            text: qsTr("Import OPML…")
            onClicked: opening.open()
        }
        Button {
            small: true
            iconName: "download"
            text: qsTr("Export OPML…")
            onClicked: saving.open()
        }
        FileChooser {
            id: opening

            title: qsTr("Choose a list of feeds")
            fileMode: Dialogs.FileDialog.OpenFile
            onChosen: urls => feeding.importOpml(urls[0])
        }
        FileChooser {
            id: saving

            title: qsTr("Save as")
            fileMode: Dialogs.FileDialog.SaveFile
            suggestion: FileSaver.suggestion("feeds.opml")
            onChosen: urls => {
                dialog.exportedTo = urls[0];
                exporter.send("feed.export", {});
            }
        }
        ServerRequest {
            id: exporter

            session: dialog.session
            onChanged: dialog.error = error
            onAnswered: feeding.saveOpml(dialog.exported.opml, dialog.exportedTo)
        }
        FeedActions {
            id: feeding

            session: dialog.session
            onRefused: message => dialog.error = message
            onAdded: channel => {
                dialog.close();
                dialog.session.navigator.open(channel ? `/channels/${channel}` : "/channels");
            }
        }
    }
}
