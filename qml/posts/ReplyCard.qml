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
    property bool startsNews: false
    property bool isAnswer: false
    // Whether the keys have brought the focus here.
    property bool steered: false
    property bool unfolded: false
    readonly property real headroom: startsNews ? Theme.smallControl : 0
    readonly property bool folded: row.folded && !unfolded

    signal answerClicked
    signal earlierClicked
    signal menuClicked(Item opener)
    signal reactClicked(Item opener)
    signal quoted(string text)
    signal editWanted
    signal editEnded

    // Returns whether the letter is one of a reply's keys.
    function act(letter: string): bool {
        switch (letter) {
        case "r": answerClicked(); break;
        case "l": session.actions.likeReply(row.id, !row.liked); break;
        case "q": quoted(body.selectedText || row.body); break;
        case "m": menuClicked(more); break;
        case "e":
            if (row.mine) {
                editWanted();
            }
            break;
        default: return false;
        }
        return true;
    }

    implicitHeight: (folded ? Theme.smallControl : Math.ceil(column.height)) + 4 * Theme.grid + headroom
    color: marked ? Theme.selection : Theme.clear
    Accessible.role: Accessible.ListItem
    Accessible.name: row.authorName
    // A row that waits to be reused is only left undrawn, and Tab would still find it.
    ListView.onPooled: visible = unfolded = false
    ListView.onReused: visible = true
    Keys.onPressed: event => event.accepted = act(Format.letterOf(event))

    RightClick {
        takes: () => !card.folded
        onClicked: spot => card.menuClicked(spot)
    }

    When {
        condition: card.startsNews

        NewLine {
            x: card.margin
            width: card.width - 2 * x
        }
    }
    FocusRing {
        anchors.margins: Theme.grid
        radius: Theme.grid
        visible: card.activeFocus && card.steered
    }
    Button {
        objectName: "unfold"
        x: card.margin
        y: 2 * Theme.grid + card.headroom
        width: Math.min(implicitWidth, card.width - 2 * x)
        visible: card.folded
        kind: Button.Quiet
        small: true
        iconName: card.row.mutedWord ? "mute" : "block"
        text: card.row.mutedWord ? qsTr("Show a reply with the muted word “%1”").arg(card.row.mutedWord) : qsTr("Show a reply from someone you blocked")
        onClicked: card.unfolded = true
    }
    AvatarLink {
        x: card.margin
        y: column.y
        visible: !card.folded
        handle: card.row.author
        name: card.row.authorName
        size: Theme.smallAvatar
        onClicked: card.session.navigator.open(`/members/${handle}`)
    }
    // Not a layout, which would measure wrapped text at a width that it does not keep.
    Column {
        id: column

        x: card.margin + Theme.smallAvatar + 3 * Theme.grid
        y: 3 * Theme.grid + card.headroom
        width: card.width - x - card.margin
        visible: !card.folded
        spacing: Theme.grid

        Byline {
            width: column.width
            author: card.row.author
            authorName: card.row.authorName
            staffRole: card.row.authorRole
            created: card.row.created
            note: Format.remark(card.row.edited, card.row.unsent, card.session.connection.online)
            onPathClicked: path => card.session.navigator.open(path)

            TextLink {
                Layout.alignment: Qt.AlignBaseline
                Layout.maximumWidth: column.width / 3
                visible: card.row.replyTo !== ""
                text: qsTr("↳ to %1").arg(card.row.answeredName)
                tip: qsTr("Go to the reply that this answers")
                ink: Theme.quiet
                size: Theme.smallSize
                onClicked: card.earlierClicked()
            }
            Icon {
                objectName: "isAnswer"
                name: card.isAnswer ? "solved" : ""
                color: Theme.accent
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Marked as the answer")
            }
        }
        Body {
            id: body

            width: column.width
            visible: !card.editing
            navigator: card.session.navigator
            blocks: card.row.blocks
        }
        Attachments {
            width: column.width
            visible: !card.editing && files.length > 0
            session: card.session
            files: card.row.files
        }
        When {
            condition: card.editing

            EditBox {
                width: column.width
                session: card.session
                kind: Composer.ReplyEdit
                subject: card.row.id
                originalBody: card.row.body
                originalVersion: card.row.version
                onEnded: card.editEnded()
            }
        }
        When {
            condition: card.row.reactions.length > 0

            ReactionBar {
                width: column.width
                session: card.session
                kind: "reply"
                subject: card.row.id
                reactions: card.row.reactions
            }
        }

        RowLayout {
            x: -1.5 * Theme.grid
            width: column.width - x
            spacing: 2 * Theme.grid

            LikeCounter {
                count: card.row.likes
                liked: card.row.liked
                onClicked: card.act("l")
            }
            IconButton {
                id: react

                objectName: "react"
                small: true
                iconName: "smile"
                text: qsTr("React")
                onClicked: card.reactClicked(react)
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
                objectName: "quote"
                small: true
                iconName: "quote"
                text: qsTr("Quote in a reply")
                onClicked: card.act("q")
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
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                navigator: card.session.navigator
                source: card.row.source
                licence: card.row.licence
            }
        }
    }
}
