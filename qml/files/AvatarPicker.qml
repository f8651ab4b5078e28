pragma ComponentBehavior: Bound
import QtQuick
import Qt.labs.platform as Dialogs
import QtQuick.Layouts
import Belfry

// One's own picture in the profile's form.
RowLayout {
    id: picker

    required property Session session
    required property memberRow member
    readonly property alias choice: choice

    signal refused(string message)

    objectName: "avatarPicker"
    spacing: 2 * Theme.grid

    MemberPicture {
        id: current

        session: picker.session
        handle: picker.member.handle
    }
    AvatarChoice {
        id: choice

        session: picker.session
        onRefused: message => picker.refused(message)
    }
    Avatar {
        id: preview

        Layout.rightMargin: 2 * Theme.grid
        opacity: choice.preparing ? Theme.disabledOpacity : 1
        handle: picker.member.handle
        name: picker.member.name
        size: Theme.largeAvatar
        picture: choice.made ? choice.hash : current.hash

        FileChooser {
            id: chooser

            title: qsTr("Choose a picture")
            nameFilters: [qsTr("Pictures (%1)").arg("*.jpg *.jpeg *.png *.gif *.webp")]
            fileMode: Dialogs.FileDialog.OpenFile
            onChosen: urls => choice.choose(urls[0])
        }
    }
    Button {
        small: true
        text: qsTr("Choose a picture…")
        onClicked: chooser.open()
    }
    Button {
        visible: preview.picture !== ""
        kind: Button.Quiet
        small: true
        text: qsTr("Remove")
        onClicked: choice.chooseNone()
    }
}
