pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// A message, under the lines that may come before it: the day, the first unread, and who wrote when.
Column {
    id: card

    required property Session session
    required property messageRow row
    required property real margin
    required property bool namesAuthor
    property bool marked: false
    property bool startsUnread: false
    property bool editing: false
    property bool unfolded: false
    readonly property real innerWidth: width - 2 * margin
    // Room for the author's picture.
    readonly property real indent: namesAuthor && !row.mine ? Theme.smallAvatar + 2 * Theme.grid : 0
    readonly property bool hasHeading: row.startsRun || startsUnread

    signal menuWanted(Item opener)
    signal answeredClicked
    signal editEnded

    leftPadding: margin
    topPadding: (hasHeading ? 3 : 0.75) * Theme.grid
    spacing: Theme.grid

    Caption {
        objectName: "dayLine"
        width: card.innerWidth
        height: Theme.control
        visible: card.row.startsDay
        text: Format.day(card.row.created)
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.captionSize
        font.weight: Font.DemiBold
    }
    NewLine {
        width: card.innerWidth
        visible: card.startsUnread
    }
    Row {
        width: card.innerWidth
        visible: card.hasHeading
        layoutDirection: card.row.mine ? Qt.RightToLeft : Qt.LeftToRight
        spacing: Theme.grid

        Caption {
            objectName: "messageHeading"
            width: Math.min(implicitWidth, 0.7 * card.innerWidth)
            leftPadding: card.indent + Theme.grid
            rightPadding: Theme.grid
            text: Format.dotted([card.indent > 0 ? card.row.authorName : "", Format.clock(card.row.created)])
            font.pixelSize: Theme.captionSize
        }
        StaffBadge {
            staffRole: card.indent > 0 ? card.row.authorRole : ""
        }
    }

    Item {
        width: card.innerWidth
        height: card.row.folded && !card.unfolded ? fold.height : bubble.height
        visible: !card.editing

        RightClick {
            takes: () => bubble.visible
            onClicked: spot => card.menuWanted(spot)
        }

        HoverHandler {
            id: hover
        }
        When {
            condition: card.indent > 0 && card.hasHeading

            Avatar {
                handle: card.row.author
                name: card.row.authorName
                size: Theme.smallAvatar
            }
        }
        Button {
            id: fold

            x: card.indent
            visible: !bubble.visible
            kind: Button.Quiet
            small: true
            text: qsTr("From someone you blocked. Show it")
            onClicked: card.unfolded = true
        }
        MessageBubble {
            id: bubble

            x: card.row.mine ? card.innerWidth - width : card.indent
            visible: !card.row.folded || card.unfolded
            session: card.session
            row: card.row
            room: Math.min(0.82 * card.innerWidth, card.innerWidth - card.indent - more.width - Theme.grid)
            marked: card.marked
            onAnsweredClicked: card.answeredClicked()
        }
        IconButton {
            id: more

            objectName: "messageMenu"
            x: card.row.mine ? bubble.x - width - Theme.grid : bubble.x + bubble.width + Theme.grid
            y: Theme.grid
            visible: bubble.visible
            opacity: hover.hovered || activeFocus ? 1 : 0
            small: true
            iconName: "more"
            text: qsTr("More")
            onClicked: card.menuWanted(more)
        }
    }
    When {
        condition: card.row.reactions.length > 0

        ReactionBar {
            width: card.innerWidth
            leftPadding: card.indent
            layoutDirection: card.row.mine ? Qt.RightToLeft : Qt.LeftToRight
            session: card.session
            kind: "message"
            subject: card.row.id
            reactions: card.row.reactions
        }
    }

    When {
        condition: card.editing

        EditBox {
            width: card.innerWidth
            session: card.session
            kind: Composer.MessageEdit
            subject: card.row.id
            originalBody: card.row.body
            originalVersion: card.row.version
            sendsOnEnter: true
            onEnded: card.editEnded()
        }
    }
    Caption {
        width: card.innerWidth
        visible: text !== ""
        leftPadding: card.indent + Theme.grid
        rightPadding: Theme.grid
        text: Format.remark(card.row.edited, card.row.unsent, card.session.connection.online)
        horizontalAlignment: card.row.mine ? Text.AlignRight : Text.AlignLeft
        font.pixelSize: Theme.captionSize
    }
}
