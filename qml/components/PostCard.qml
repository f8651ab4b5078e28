import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property postRow row
    property bool showsChannel: true
    property bool showsLastReply: false

    signal pathClicked(string path)

    selected: session.navigator.subject === row.id
    implicitHeight: column.height + topPadding + bottomPadding
    leftPadding: horizontalPadding + Theme.avatar + 3 * Theme.grid
    bottomPadding: 2.5 * Theme.grid
    Accessible.name: `${row.authorName}: ${row.title || row.excerpt}`
    onClicked: pathClicked(`/topics/${row.id}`)

    Icon {
        x: card.leftPadding - 3 * Theme.grid - size
        y: card.topPadding
        name: card.row.repostedBy ? "repost" : ""
        size: Theme.smallIcon
    }
    AvatarLink {
        x: card.horizontalPadding
        y: card.topPadding + byline.y
        handle: card.row.author
        name: card.row.authorName
        onClicked: card.pathClicked(`/members/${handle}`)
    }
    Column {
        id: column

        x: card.leftPadding
        y: card.topPadding
        width: card.availableWidth
        spacing: 0.75 * Theme.grid

        Caption {
            width: column.width
            bottomPadding: Theme.grid / 2
            visible: card.row.repostedBy !== ""
            text: qsTr("%1 reposted").arg(card.row.repostedBy)
        }
        Byline {
            id: byline

            width: column.width
            author: card.row.author
            authorName: card.row.authorName
            channel: card.showsChannel ? card.row.channel : ""
            created: card.row.created
            note: card.row.unsent ? qsTr("unsent") : ""
            focusable: false
            onPathClicked: path => card.pathClicked(path)

            Badge {
                Layout.maximumHeight: Theme.smallIcon
                count: card.row.unread
            }
        }
        Paragraph {
            width: column.width
            text: card.row.title
            maximumLineCount: 2
            lineHeight: 1.1
            font.pixelSize: Theme.readingSize
            font.weight: Font.DemiBold
        }
        Paragraph {
            width: column.width
            text: card.row.excerpt
            maximumLineCount: card.row.title ? 2 : 4
        }
        Attachments {
            width: column.width
            visible: files.length > 0
            compact: true
            session: card.session
            files: card.row.files
        }
        PostCounters {
            width: column.width - x
            actions: card.session.actions
            post: card.row
            focusPolicy: Qt.NoFocus
            onReplyClicked: card.pathClicked(`/topics/${card.row.id}#reply`)

            Caption {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                horizontalAlignment: Text.AlignRight
                opacity: truncated ? 0 : 1 // half a date says nothing
                text: card.showsLastReply && card.row.replies > 0 ? `↳ ${Format.ago(card.row.lastReply)}` : ""
                Accessible.name: text ? qsTr("Last reply %1").arg(text) : ""
            }
        }
    }
}
