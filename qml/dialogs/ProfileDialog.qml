import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

FormDialog {
    id: dialog

    required property memberRow member

    title: qsTr("Edit profile")
    action: qsTr("Save")
    onConfirmed: actions.editProfile(name.text, bio.text)
    onAboutToShow: {
        name.text = member.name;
        bio.text = member.bio;
        name.input.forceActiveFocus();
    }

    FormField {
        id: name

        label: qsTr("Name")
        onAccepted: dialog.confirmed()
    }
    FieldFrame {
        Layout.fillWidth: true
        implicitHeight: 26 * Theme.grid
        focused: bio.activeFocus

        Flickable {
            anchors.fill: parent
            anchors.margins: Theme.hairline
            clip: true
            T.ScrollBar.vertical: ScrollBar {}
            T.TextArea.flickable: TextArea {
                id: bio

                padding: 3 * Theme.grid
                hint: qsTr("A few words about you")
            }
        }
    }
}
