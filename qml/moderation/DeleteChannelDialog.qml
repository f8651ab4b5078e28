import QtQuick
import QtQuick.Layouts
import Belfry

Dialog {
    id: dialog

    required property Session session
    required property string channel
    required property int posts
    // Not for a channel that the admin cannot read.
    property bool offersMove: true
    property string destination

    title: qsTr("Delete #%1?").arg(channel)
    action: qsTr("Delete")
    dangerous: true
    onAboutToShow: destination = ""
    onConfirmed: {
        moderating.deleteChannel(channel, destination);
        close();
    }

    Paragraph {
        text: dialog.posts === 0 ? qsTr("It has no posts. Its name cannot be used again.")
            : dialog.destination === "" ? qsTr("Its %Ln post(s) will be deleted, with all replies. This cannot be undone.", "", dialog.posts)
            : qsTr("Its %Ln post(s) will move to #%1.", "", dialog.posts).arg(dialog.destination) + " " + audience.text
        color: Theme.quiet

        ModerationActions {
            id: moderating

            session: dialog.session
        }
        AudienceChange {
            id: audience

            session: dialog.session
        }
        ChannelPicker {
            id: picker

            session: dialog.session
            title: qsTr("Move to")
            current: dialog.destination
            offersNone: false
            onPicked: chosen => {
                dialog.destination = chosen;
                audience.findForMove(dialog.channel, chosen);
            }
        }
    }
    Button {
        Layout.fillWidth: true
        visible: dialog.offersMove && dialog.posts > 0
        text: qsTr("Move its posts instead…")
        onClicked: picker.open()
    }
}
