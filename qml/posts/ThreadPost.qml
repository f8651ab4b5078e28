pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The post at the top of its thread.
Column {
    id: opening

    required property Session session
    required property postRow post
    required property replyRow answer
    property bool editing: false

    signal replyClicked
    // Words of it have been chosen for a reply.
    signal quoted(string text)
    signal editEnded
    signal menuWanted(Item opener)
    signal reactClicked(Item opener)
    signal answerWanted

    // Returns whether the letter is one of a post's keys.
    function act(letter: string): bool {
        if (letter === "q" && body.selectedText !== "") {
            quoted(body.selectedText);
            return true;
        }
        return counters.act(letter);
    }

    spacing: 3 * Theme.grid

    RightClick {
        onClicked: spot => opening.menuWanted(spot)
    }

    Paragraph {
        width: opening.width
        text: opening.editing ? "" : opening.post.title
        lineHeight: 1.08
        font.pixelSize: Theme.titleSize
        font.weight: Font.Bold
        Accessible.role: Accessible.Heading
    }
    // Not a layout: in one, the byline would keep the widths that it has before the post is loaded.
    Item {
        width: opening.width
        height: Theme.smallAvatar

        AvatarLink {
            handle: opening.post.author
            name: opening.post.authorName
            size: Theme.smallAvatar
            onClicked: opening.session.navigator.open(`/members/${handle}`)
        }
        Byline {
            anchors.verticalCenter: parent.verticalCenter
            x: Theme.smallAvatar + 3 * Theme.grid
            width: opening.width - x
            author: opening.post.author
            authorName: opening.post.authorName
            staffRole: opening.post.authorRole
            created: opening.post.created
            note: Format.dotted([Format.arrangement(opening.post.pinned, opening.post.locked),
                Format.remark(opening.post.edited, opening.post.unsent, opening.session.connection.online)])
            onPathClicked: path => opening.session.navigator.open(path)
        }
    }
    Paragraph {
        objectName: "emptied"
        width: opening.width
        text: opening.post.emptied ? opening.post.excerpt : ""
        color: Theme.quiet
        font.italic: true
        font.pixelSize: Theme.readingSize
    }
    Body {
        id: body

        width: opening.width
        visible: !opening.editing && !opening.post.emptied
        navigator: opening.session.navigator
        blocks: opening.post.blocks
        size: Theme.readingSize
    }
    Attachments {
        width: opening.width
        visible: !opening.editing && files.length > 0
        session: opening.session
        files: opening.post.files
    }
    When {
        condition: opening.editing

        EditBox {
            width: opening.width
            session: opening.session
            kind: Composer.PostEdit
            subject: opening.post.id
            originalTitle: opening.post.title
            originalBody: opening.post.body
            originalVersion: opening.post.version
            onEnded: opening.editEnded()
        }
    }
    When {
        condition: opening.post.event.present

        EventCard {
            width: opening.width
            session: opening.session
            post: opening.post
        }
    }

    When {
        condition: opening.post.poll.options.length > 0

        PollCard {
            width: opening.width
            session: opening.session
            post: opening.post
        }
    }

    QuotedPost {
        width: opening.width
        visible: opening.post.quoted.id !== ""
        author: opening.post.quoted.author
        authorName: opening.post.quoted.authorName
        title: opening.post.quoted.title
        excerpt: opening.post.quoted.excerpt
        onClicked: opening.session.navigator.open(`/topics/${opening.post.quoted.id}`)
    }
    ReminderNote {
        width: opening.width
        post: opening.post
    }
    ReactionBar {
        width: opening.width
        visible: reactions.length > 0
        session: opening.session
        kind: "post"
        subject: opening.post.id
        reactions: opening.post.reactions
    }

    PostCounters {
        id: counters

        width: opening.width - x
        session: opening.session
        post: opening.post
        onReplyClicked: opening.replyClicked()

        IconButton {
            id: react

            objectName: "react"
            visible: !opening.post.emptied && opening.post.closedToMe === ""
            small: true
            iconName: "smile"
            text: qsTr("React")
            onClicked: opening.reactClicked(react)
        }
        IconButton {
            objectName: "quotePost"
            visible: !opening.post.emptied
            small: true
            iconName: "quote"
            text: body.selectedText !== "" ? qsTr("Quote in a reply") : qsTr("Repost with a comment")
            onClicked: opening.act("q")
        }
        Item {
            Layout.fillWidth: true
        }
        Credit {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            navigator: opening.session.navigator
            source: opening.post.source
            licence: opening.post.licence
        }
    }
    When {
        condition: opening.post.answer !== ""

        AcceptedAnswer {
            width: opening.width
            session: opening.session
            reply: opening.answer
            onContextWanted: opening.answerWanted()
        }
    }

    Rule {
        width: opening.width
    }
}
