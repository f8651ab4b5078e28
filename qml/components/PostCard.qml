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
    bottomPadding: 2.5 * Theme.grid
    Accessible.name: `${row.authorName}: ${row.title || row.excerpt}`
    onClicked: pathClicked(`/topics/${row.id}`)

    contentItem: ColumnLayout {
        spacing: Theme.grid

        RowLayout {
            visible: card.row.repostedBy !== ""
            Layout.leftMargin: Theme.avatar - Theme.smallIcon
            spacing: 3 * Theme.grid

            Icon {
                name: "repost"
                size: Theme.smallIcon
            }
            Caption {
                Layout.fillWidth: true
                text: qsTr("%1 reposted").arg(card.row.repostedBy)
            }
        }
        RowLayout {
            spacing: 3 * Theme.grid

            AvatarLink {
                handle: card.row.author
                name: card.row.authorName
                onClicked: card.pathClicked(`/members/${handle}`)
            }
            ColumnLayout {
                spacing: 0.75 * Theme.grid

                Byline {
                    author: card.row.author
                    authorName: card.row.authorName
                    channel: card.showsChannel ? card.row.channel : ""
                    created: card.row.created
                    focusable: false
                    onPathClicked: path => card.pathClicked(path)

                    Badge {
                        count: card.row.unread
                        Layout.maximumHeight: Theme.smallIcon
                    }
                }
                Paragraph {
                    text: card.row.title
                    maximumLineCount: 2
                    lineHeight: 1.1
                    font.pixelSize: Theme.readingSize
                    font.weight: Font.DemiBold
                }
                Paragraph {
                    text: card.row.excerpt
                    maximumLineCount: card.row.title ? 2 : 4
                }
                PostCounters {
                    actions: card.session.actions
                    post: card.row
                    focusPolicy: Qt.NoFocus
                    onReplyClicked: card.pathClicked(`/topics/${card.row.id}#reply`)

                    Caption {
                        Layout.fillWidth: true
                        horizontalAlignment: Text.AlignRight
                        visible: card.showsLastReply && card.row.replies > 0
                        text: visible ? `↳ ${Format.ago(card.row.lastReply)}` : ""
                        Accessible.name: qsTr("Last reply %1").arg(text)
                    }
                }
            }
        }
    }
}
