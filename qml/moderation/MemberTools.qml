import QtQuick
import Belfry

// What the staff can do about another member.
IconButton {
    id: tools

    required property Session session
    required property memberRow member
    readonly property bool byAdmin: session.status.me.isAdmin
    readonly property bool grantsRoles: byAdmin && !member.suspended

    objectName: "memberTools"
    visible: !member.isMe && !member.departed && (byAdmin || (session.status.me.isStaff && !member.isStaff))
    iconName: "shield"
    text: qsTr("Moderate")
    onClicked: menu.openAt(tools)

    Moderating {
        id: moderating

        session: tools.session
    }
    Menu {
        id: menu

        MenuItem {
            applies: tools.grantsRoles
            iconName: "shield"
            text: tools.member.isStaff ? qsTr("Remove as moderator") : qsTr("Make a moderator")
            onTriggered: moderating.makeModerator(tools.member.handle, !tools.member.isStaff)
        }
        MenuItem {
            applies: tools.grantsRoles
            iconName: "key"
            text: qsTr("Make the admin…")
            onTriggered: handingOver.open()
        }
        MenuItem {
            applies: !tools.member.isStaff
            dangerous: !tools.member.suspended
            iconName: "lock"
            text: tools.member.suspended ? qsTr("Lift the suspension") : qsTr("Suspend")
            onTriggered: moderating.suspend(tools.member.handle, !tools.member.suspended)
        }
    }
    ConfirmDialog {
        id: handingOver

        title: qsTr("Make @%1 the admin?").arg(tools.member.handle)
        text: qsTr("There is only one. You become a moderator, and only they can undo this.")
        action: qsTr("Hand over")
        onConfirmed: moderating.handOver(tools.member.handle)
    }
}
