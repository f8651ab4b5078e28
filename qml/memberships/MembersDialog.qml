pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// Who is in a private channel or a group, with the ways to add someone and to leave.
Dialog {
    id: dialog

    required property Session session
    required property string note
    // Give one of these.
    property string channel
    property string conversation
    property bool removesOthers: false
    required property bool unconfirmed

    signal hasLeft

    Paragraph {
        text: dialog.unconfirmed ? qsTr("The server was restored from a backup. Is anyone here who had left, or was taken out?") : dialog.note
        color: Theme.quiet

        MembershipActions {
            id: membership

            session: dialog.session
            channel: dialog.channel
            conversation: dialog.conversation
        }
    }
    // Its list would otherwise follow the community all day, unseen.
    Item {
        id: room

        Layout.fillWidth: true
        implicitHeight: 4 * Theme.header

        When {
            condition: dialog.visible

            PagedList {
                id: list

                objectName: "insiders"
                width: room.width
                height: room.height
                clip: true
                session: dialog.session
                rowsOpen: false
                Accessible.name: dialog.title
                rows: MemberModel {
                    session: dialog.session
                    channel: dialog.channel
                    conversation: dialog.conversation
                }
                delegate: MemberLine {
                    width: list.width
                    removable: dialog.removesOthers && !row.isMe
                    onRemoved: membership.remove(row.handle)
                }
            }
        }
        MemberPicker {
            id: picker

            session: dialog.session
            title: qsTr("Add someone")
            onPicked: handle => membership.add(handle)
        }
        ConfirmDialog {
            id: leaving

            title: dialog.channel ? qsTr("Leave #%1?").arg(dialog.channel) : qsTr("Leave this group?")
            text: qsTr("It will be removed from your devices, and someone will have to add you again. The others keep what you wrote.")
            action: qsTr("Leave")
            onConfirmed: {
                membership.leave();
                dialog.close();
                dialog.hasLeft();
            }
        }
    }
    RowLayout {
        Button {
            objectName: "confirmMembers"
            visible: dialog.unconfirmed
            kind: Button.Primary
            text: qsTr("This list is right")
            onClicked: membership.confirm()
        }
        Button {
            objectName: "addMember"
            visible: !dialog.unconfirmed
            iconName: "plus"
            text: qsTr("Add someone…")
            onClicked: picker.open()
        }
        Button {
            objectName: "leave"
            iconName: "leave"
            text: qsTr("Leave…")
            onClicked: leaving.open()
        }
    }
}
