pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property conversationRow row

    Accessible.name: `${row.name}: ${row.excerpt}`

    contentItem: RowLayout {
        spacing: 3 * Theme.grid

        ConversationIcon {
            conversation: card.row
        }
        GridLayout {
            columns: 2
            rowSpacing: Theme.grid / 2

            Label {
                Layout.fillWidth: true
                text: card.row.name
                font.weight: Font.DemiBold
            }
            Caption {
                Layout.alignment: Qt.AlignRight
                text: Format.dotted([card.row.muted ? qsTr("muted") : "", Format.ago(card.row.created)])
            }
            Label {
                Layout.fillWidth: true
                Layout.columnSpan: card.row.unread > 0 ? 1 : 2
                text: card.row.excerpt || qsTr("No messages yet")
                color: card.row.unread > 0 ? Theme.text : Theme.quiet
            }
            Badge {
                Layout.alignment: Qt.AlignRight
                count: card.row.unread
            }
        }
    }

    RightClick {
        onClicked: spot => (menu.popup() as Menu).openAt(spot)
    }

    OnDemand {
        id: menu

        ConversationMenu {
            session: card.session
            conversation: card.row
        }
    }
}
