pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property memberRow row
    property bool offersFollow: true
    readonly property bool followable: offersFollow && !row.isMe && !row.blocked

    function toggleFollow() {
        if (followable) {
            session.actions.followMember(row.handle, !row.followed);
        }
    }

    verticalPadding: 2.5 * Theme.grid
    Accessible.name: row.name
    letters: "f"
    onLetterPressed: toggleFollow()

    contentItem: RowLayout {
        spacing: 3 * Theme.grid

        Avatar {
            handle: card.row.handle
            name: card.row.name
        }
        ColumnLayout {
            spacing: Theme.grid / 2

            RowLayout {
                Label {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: card.row.name
                    font.weight: Font.DemiBold
                }
                StaffBadge {
                    staffRole: card.row.staffRole
                }
            }
            Caption {
                Layout.fillWidth: true
                text: `@${card.row.handle} · ` + qsTr("%Ln post(s)", "", card.row.posts)
                    + " · " + qsTr("%Ln reply(s)", "", card.row.replies)
            }
        }
        Caption {
            text: card.row.isMe ? qsTr("You") : card.row.blocked ? qsTr("Blocked") : ""
            visible: text !== ""
        }
        FollowButton {
            visible: card.followable
            focusPolicy: Qt.NoFocus
            keyHint: card.activeFocus ? qsTr("F") : ""
            following: card.row.followed
            onClicked: card.toggleFollow()
        }
    }

    RightClick {
        takes: () => card.offersFollow
        onClicked: spot => (menu.popup() as Menu).openAt(spot)
    }

    OnDemand {
        id: menu

        Menu {
            MenuItem {
                applies: !card.row.blocked
                iconName: "mail"
                text: card.row.isMe ? qsTr("Notes to self") : qsTr("Message @%1").arg(card.row.handle)
                onTriggered: card.session.navigator.open(`/messages/${card.row.handle}`)
            }
            MenuItem {
                applies: card.followable
                iconName: "follow"
                text: card.row.followed ? qsTr("Unfollow") : qsTr("Follow")
                onTriggered: card.toggleFollow()
            }
            MenuItem {
                iconName: "link"
                text: qsTr("Copy link")
                onTriggered: card.session.actions.copy(card.session.linkTo(`/members/${card.row.handle}`))
            }
        }
    }
}
