import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property channelRow row
    property bool offersFollow: true

    verticalPadding: 2.5 * Theme.grid
    Accessible.name: row.name

    contentItem: RowLayout {
        spacing: 3 * Theme.grid

        Icon {
            name: "hash"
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
                text: Format.counted(card.row.posts, qsTr("%1 post"), qsTr("%1 posts")) + " · "
                    + Format.counted(card.row.followers, qsTr("%1 follower"), qsTr("%1 followers"))
            }
        }
        FollowButton {
            visible: card.offersFollow
            focusPolicy: Qt.NoFocus
            following: card.row.followed
            onClicked: card.session.actions.followChannel(card.row.name, !following)
        }
    }
}
