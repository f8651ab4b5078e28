import QtQuick
import QtQuick.Layouts
import Belfry

// What the staff can do about another member.
IconButton {
    id: tools

    required property Session session
    required property memberRow member
    readonly property bool byAdmin: session.status.me.isAdmin
    readonly property bool grantsRoles: byAdmin && !member.suspended && !member.removed

    objectName: "memberTools"
    visible: !member.isMe && !member.departed && (byAdmin || (session.status.me.isStaff && !member.isStaff))
    iconName: "shield"
    text: qsTr("Moderate")
    onClicked: menu.openAt(tools)

    ModerationActions {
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
            applies: !tools.member.isStaff && !tools.member.removed
            dangerous: !tools.member.suspended
            iconName: "lock"
            text: tools.member.suspended ? qsTr("Lift the suspension") : qsTr("Suspend")
            onTriggered: moderating.suspend(tools.member.handle, !tools.member.suspended)
        }
        MenuItem {
            objectName: "removeMember"
            dangerous: true
            iconName: "trash"
            text: tools.member.removed ? qsTr("Delete everything they wrote…") : qsTr("Remove from the community…")
            onTriggered: removing.open()
        }
    }
    ConfirmDialog {
        id: removing

        title: tools.member.removed ? qsTr("Delete everything @%1 wrote?").arg(tools.member.handle) : qsTr("Remove @%1?").arg(tools.member.handle)
        text: tools.member.removed ? qsTr("Their posts, replies, messages and likes will be deleted. This cannot be undone.")
            : qsTr("They will be signed out everywhere and receive nothing new, but they keep what is already on their computer. The admin can invite them back.")
        action: tools.member.removed ? qsTr("Delete") : qsTr("Remove")
        onAboutToShow: purges.checked = false
        onConfirmed: moderating.remove(tools.member.handle, tools.member.removed || purges.checked)

        CheckBox {
            id: purges

            objectName: "purge"
            Layout.fillWidth: true
            visible: !tools.member.removed
            text: qsTr("Also delete everything they wrote")
        }
    }
    ConfirmDialog {
        id: handingOver

        title: qsTr("Make @%1 the admin?").arg(tools.member.handle)
        text: qsTr("There can be only one admin. You will become a moderator, and only they can undo this.")
        action: qsTr("Hand over")
        onConfirmed: moderating.handOver(tools.member.handle)
    }
}
