import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property inboxRow row

    signal menuClicked(Item opener)
    signal readToggled

    selected: row.unread > 0
    Accessible.name: row.plainHeadline
    Accessible.description: row.unread > 0 ? qsTr("Unread") : ""
    letters: "um"
    onLetterPressed: letter => letter === "u" ? readToggled() : menuClicked(more)
    Keys.onMenuPressed: menuClicked(more)

    contentItem: RowLayout {
        spacing: 3.5 * Theme.grid

        Icon {
            Layout.alignment: Qt.AlignTop
            name: card.row.type === "message" ? "mail" : card.row.type === "answer" ? "solved" : card.row.type
            color: card.row.type === "like" ? Theme.liked : card.row.unread === 0 ? Theme.quiet : Theme.accent
            size: 5 * Theme.grid
        }
        ColumnLayout {
            spacing: Theme.grid / 2

            Paragraph {
                text: card.row.headline
                textFormat: Text.StyledText // the names in it are escaped
                maximumLineCount: 3
            }
            Paragraph {
                text: card.row.excerpt
                maximumLineCount: 1
                color: Theme.quiet
                font.pixelSize: Theme.smallSize
            }
        }
        Caption {
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: Theme.smallControl
            horizontalAlignment: Text.AlignRight
            text: Format.ago(card.row.created)
            opacity: more.opacity > 0 ? 0 : 1
        }
    }

    RightClick {
        onClicked: spot => card.menuClicked(spot)
    }

    IconButton {
        id: more

        x: card.width - width - 3 * Theme.grid
        y: 2 * Theme.grid
        opacity: card.hovered ? 1 : 0
        small: true
        focusPolicy: Qt.NoFocus
        iconName: "more"
        text: qsTr("More")
        onClicked: card.menuClicked(more)
    }
}
