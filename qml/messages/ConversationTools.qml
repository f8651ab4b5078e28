pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// A conversation's header: whom it is with, and what can be done with it.
RowLayout {
    id: tools

    required property Session session
    required property ConversationDetails details
    readonly property conversationRow conversation: details.conversation

    visible: details.present
    spacing: Theme.grid

    ConversationIcon {
        Layout.rightMargin: 1.5 * Theme.grid
        conversation: tools.conversation
        size: Theme.smallAvatar
    }
    TextLink {
        objectName: "conversationName"
        Layout.fillWidth: true
        Layout.maximumWidth: Math.ceil(implicitWidth)
        text: tools.conversation.isWithSelf ? qsTr("Notes to self") : tools.conversation.name
        size: Theme.readingSize
        strong: true
        onClicked: tools.conversation.isGroup ? members.open() : tools.session.navigator.open(`/members/${tools.conversation.key}`)
    }
    StaffBadge {
        staffRole: tools.conversation.staffRole
    }
    Caption {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.grid
        text: Format.dotted([tools.conversation.isGroup ? qsTr("%Ln member(s)", "", tools.conversation.members) : `@${tools.conversation.key}`, tools.conversation.muted ? qsTr("muted") : ""])
    }
    IconButton {
        id: more

        objectName: "conversationMenu"
        iconName: "more"
        text: qsTr("More")
        onClicked: (menu.popup() as Menu).openAt(more)

        OnDemand {
            id: menu

            ConversationMenu {
                session: tools.session
                conversation: tools.conversation

                MenuItem {
                    applies: tools.conversation.isGroup
                    iconName: "members"
                    text: qsTr("Members…")
                    onTriggered: members.open()
                }
                MenuItem {
                    applies: tools.conversation.isGroup
                    iconName: "pen"
                    text: qsTr("Rename…")
                    onTriggered: renaming.open()
                }
            }
        }
        OnDemand {
            id: members

            MembersDialog {
                session: tools.session
                conversation: tools.conversation.id
                unconfirmed: tools.conversation.unconfirmed
                title: qsTr("Who is in this group")
                note: qsTr("People you add do not see earlier messages.")
                onHasLeft: tools.session.navigator.close()
            }
        }
        OnDemand {
            id: renaming

            NameDialog {
                actions: tools.session.actions
                title: qsTr("Rename this group")
                action: qsTr("Save")
                initialName: tools.conversation.givenName
                onConfirmed: tools.details.rename(name)
            }
        }
    }
}
