pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property channelRow row
    property bool offersFollow: true

    function toggleFollow() {
        if (offersFollow) {
            session.actions.followChannel(row.name, !row.followed);
        }
    }

    verticalPadding: 2.5 * Theme.grid
    Accessible.name: row.name
    letters: "f"
    onLetterPressed: toggleFollow()

    contentItem: RowLayout {
        spacing: 3 * Theme.grid

        Icon {
            name: card.row.isPrivate ? "lock" : "hash"
        }
        ColumnLayout {
            spacing: Theme.grid / 2

            Label {
                Layout.fillWidth: true
                text: card.row.name
                font.weight: Font.DemiBold
            }
            Caption {
                Layout.fillWidth: true
                text: Format.dotted([card.row.archived ? qsTr("archived") : "", qsTr("%Ln post(s)", "", card.row.posts),
                    card.row.isPrivate ? qsTr("%Ln member(s)", "", card.row.members) : qsTr("%Ln follower(s)", "", card.row.followers),
                    card.row.description])
            }
        }
        FollowButton {
            visible: card.offersFollow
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

        ChannelMenu {
            session: card.session
            channel: card.row
        }
    }
}
