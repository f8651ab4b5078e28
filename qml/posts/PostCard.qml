pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

ListRow {
    id: card

    required property Session session
    required property postRow row
    property bool showsChannel: true
    property bool showsLastReply: false

    readonly property bool folded: row.mutedWord !== ""
    readonly property string news: row.muted || folded ? "" : row.isNew ? qsTr("New") : row.unreadReplies > 0 ? qsTr("%Ln new", "replies", row.unreadReplies) : ""

    signal pathClicked(string path)
    signal menuWanted(Item opener)

    selected: session.navigator.subject === row.id
    implicitHeight: column.height + topPadding + bottomPadding
    leftPadding: horizontalPadding + Theme.avatar + 3 * Theme.grid
    bottomPadding: 2.5 * Theme.grid
    letters: "rltbqm"
    Accessible.name: `${row.authorName}: ${folded ? excerpt.text : row.title || row.excerpt}`
    Accessible.description: news
    onLetterPressed: letter => letter === "m" ? menuWanted(byline) : counters.act(letter)
    onClicked: pathClicked(`/topics/${row.id}`)

    RightClick {
        onClicked: spot => card.menuWanted(spot)
    }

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
            staffRole: card.row.authorRole
            channel: card.showsChannel ? card.row.channel : ""
            isPrivate: card.row.isPrivate
            created: card.row.created
            note: Format.dotted([Format.arrangement(card.row.pinned, card.row.locked), card.row.unsent ? qsTr("unsent") : ""])
            focusable: false
            onPathClicked: path => card.pathClicked(path)

            Icon {
                name: card.row.muted ? "mute" : card.row.bookmarked ? "bookmarked" : ""
                size: Theme.smallIcon
            }
            Caption {
                objectName: "news"
                Layout.alignment: Qt.AlignBaseline
                visible: card.news !== ""
                text: card.news
                color: Theme.accent
                font.pixelSize: Theme.captionSize
                font.weight: Font.DemiBold
            }
        }
        Paragraph {
            width: column.width
            text: card.folded ? "" : card.row.title
            color: card.row.muted ? Theme.quiet : Theme.text
            maximumLineCount: 2
            lineHeight: 1.1
            font.pixelSize: Theme.readingSize
            font.weight: Font.DemiBold
        }
        Paragraph {
            id: excerpt

            width: column.width
            text: card.folded ? qsTr("Hidden because you muted “%1”").arg(card.row.mutedWord) : card.row.excerpt
            color: card.row.muted || card.folded || card.row.emptied ? Theme.quiet : Theme.text
            font.italic: card.row.emptied
            maximumLineCount: card.row.title ? 2 : 4
        }
        When {
            condition: card.row.event.present && !card.folded

            EventLine {
                width: column.width
                topPadding: Theme.grid
                bottomPadding: Theme.grid
                event: card.row.event
                note: Format.dotted([event.yes > 0 ? qsTr("%Ln going", "", event.yes) : "",
                    event.myAnswer === "yes" ? qsTr("you said yes") : event.myAnswer === "maybe" ? qsTr("you said maybe") : ""])
            }
        }
        When {
            condition: (card.row.poll.options.length > 0 || card.row.answer !== "") && !card.folded

            Row {
                topPadding: Theme.grid
                spacing: 1.5 * Theme.grid

                Icon {
                    name: card.row.answer ? "solved" : "poll"
                    color: Theme.accent
                    size: Theme.smallIcon
                }
                Caption {
                    width: column.width - x
                    height: Theme.smallIcon
                    color: Theme.accent
                    text: card.row.answer ? qsTr("Answered") : Format.dotted([qsTr("Poll"), qsTr("%Ln voter(s)", "", card.row.poll.voters),
                        card.row.poll.closed ? qsTr("closed") : card.row.poll.myChoices.length > 0 ? qsTr("you voted") : ""])
                }
            }
        }
        When {
            condition: card.row.files.length > 0 && !card.folded

            Attachments {
                width: column.width
                compact: true
                session: card.session
                files: card.row.files
            }
        }
        When {
            condition: card.row.quoted.id !== "" && !card.folded

            QuotedPost {
                width: column.width
                author: card.row.quoted.author
                authorName: card.row.quoted.authorName
                title: card.row.quoted.title
                excerpt: card.row.quoted.excerpt
                focusPolicy: Qt.NoFocus
                onClicked: card.pathClicked(`/topics/${card.row.quoted.id}`)
            }
        }
        When {
            condition: card.row.hasReminder

            ReminderNote {
                width: column.width
                topPadding: Theme.grid
                post: card.row
            }
        }
        When {
            condition: card.row.reactions.length > 0 && !card.folded

            ReactionBar {
                width: column.width
                session: card.session
                kind: "post"
                subject: card.row.id
                reactions: card.row.reactions
                focusable: false
            }
        }
        PostCounters {
            id: counters

            width: column.width - x
            session: card.session
            post: card.row
            focusable: false
            showsViews: false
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
