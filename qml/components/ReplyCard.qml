pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Rectangle {
    id: card

    required property Session session
    required property replyRow row
    required property real margin
    property bool marked: false
    property bool editing: false
    property bool unfolded: false
    readonly property bool folded: row.folded && !unfolded

    signal answerClicked
    signal earlierClicked
    signal menuClicked(Item opener)
    signal editEnded

    implicitHeight: layout.implicitHeight + 4 * Theme.grid
    color: marked ? Theme.selection : Theme.clear

    RowLayout {
        id: layout

        x: card.margin
        y: 3 * Theme.grid
        width: card.width - 2 * card.margin
        spacing: 3 * Theme.grid

        Icon {
            Layout.preferredWidth: Theme.smallAvatar
            name: card.folded ? "block" : ""
        }
        Button {
            visible: card.folded
            Layout.leftMargin: -2 * Theme.grid
            kind: Button.Quiet
            small: true
            text: qsTr("Show a reply from a member you block")
            onClicked: card.unfolded = true
        }
        AvatarLink {
            visible: !card.folded
            handle: card.row.author
            name: card.row.authorName
            size: Theme.smallAvatar
            onClicked: card.session.navigator.follow(`/members/${handle}`)
        }
        Item {
            visible: card.folded
            Layout.fillWidth: true
        }
        ColumnLayout {
            visible: !card.folded
            spacing: Theme.grid

            Byline {
                author: card.row.author
                authorName: card.row.authorName
                created: card.row.created
                note: card.row.edited ? qsTr("edited") : ""
                onPathClicked: path => card.session.navigator.follow(path)

                TextLink {
                    Layout.alignment: Qt.AlignBaseline
                    Layout.maximumWidth: layout.width / 3
                    visible: card.row.replyTo !== ""
                    text: qsTr("↳ to %1").arg(card.row.answeredName)
                    tip: qsTr("Go to the reply that this answers")
                    ink: Theme.quiet
                    size: Theme.smallSize
                    onClicked: card.earlierClicked()
                }
            }
            Body {
                visible: !card.editing
                navigator: card.session.navigator
                blocks: card.row.blocks
            }
            When {
                condition: card.editing

                EditBox {
                    Layout.fillWidth: true
                    session: card.session
                    kind: Composer.ReplyEdit
                    subject: card.row.id
                    originalBody: card.row.body
                    onEnded: card.editEnded()
                }
            }
            RowLayout {
                Layout.leftMargin: -1.5 * Theme.grid
                spacing: 2 * Theme.grid

                LikeCounter {
                    count: card.row.likes
                    liked: card.row.liked
                    onClicked: card.session.actions.likeReply(card.row.id, !liked)
                }
                Button {
                    objectName: "answer"
                    kind: Button.Quiet
                    small: true
                    iconName: "answer"
                    text: qsTr("Reply")
                    onClicked: card.answerClicked()
                }
                IconButton {
                    id: more

                    objectName: "more"
                    small: true
                    iconName: "more"
                    text: qsTr("More")
                    onClicked: card.menuClicked(more)
                }
                Item {
                    Layout.fillWidth: true
                }
                Credit {
                    navigator: card.session.navigator
                    source: card.row.source
                    licence: card.row.licence
                }
            }
        }
    }
}
