pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// What can be done with a post or a reply, and the questions asked first.
Item {
    id: holder

    required property Session session
    required property postRow post
    property bool isReply: false
    property string destination
    // A postRow or a replyRow.
    property var writing: ({ id: "", author: "", mine: false, deletable: false, hasResponses: false })
    property Item anchor

    readonly property bool arranges: !isReply && session.status.me.isStaff
    readonly property bool hasText: isReply || !post.emptied

    signal editChosen(string id)

    function openFor(row: var, reply: bool, opener: Item) {
        // A copy: the row may scroll away, or change, while the menu is up.
        writing = { id: row.id, author: row.author, body: row.body, mine: row.mine, deletable: row.deletable,
            hasResponses: row.likes + (row.reposts ?? 0) + row.reactions.length > 0 };
        isReply = reply;
        anchor = opener;
        menu.openAt(opener);
    }

    function react(id: string, reply: bool, opener: Item) {
        reacting.openFor(reply ? "reply" : "post", id, opener);
    }

    Menu {
        id: menu

        objectName: "writingMenu"

        MenuItem {
            objectName: "reactInMenu"
            applies: holder.hasText && holder.post.closedToMe === ""
            iconName: "smile"
            text: qsTr("React…")
            onTriggered: holder.react(holder.writing.id, holder.isReply, holder.anchor)
        }
        MenuItem {
            objectName: "markAnswer"
            applies: holder.isReply && (holder.post.mine || holder.session.status.me.isStaff)
            iconName: "solved"
            text: holder.post.answer === holder.writing.id ? qsTr("Unmark as the answer") : qsTr("Mark as the answer")
            onTriggered: holder.session.actions.markAnswer(holder.writing.id, holder.post.answer !== holder.writing.id)
        }
        MenuItem {
            applies: !holder.isReply && holder.post.poll.options.length > 0 && !holder.post.poll.closed && (holder.post.mine || holder.arranges)
            iconName: "poll"
            text: qsTr("Close the poll…")
            onTriggered: closing.open()
        }
        MenuItem {
            objectName: "whoResponded"
            applies: holder.writing.hasResponses
            iconName: "members"
            text: qsTr("Who liked or reacted")
            onTriggered: responses.open()
        }
        MenuItem {
            objectName: "edit"
            applies: holder.writing.mine && holder.hasText
            iconName: "pen"
            text: qsTr("Edit")
            onTriggered: holder.editChosen(holder.writing.id)
        }
        MenuItem {
            applies: !holder.isReply && holder.hasText
            iconName: "quote"
            text: qsTr("Repost with a comment")
            onTriggered: holder.session.navigator.open(`/quote/${holder.post.id}`)
        }
        MenuItem {
            applies: !holder.isReply
            iconName: "bookmark"
            text: holder.post.bookmarked ? qsTr("Remove the bookmark") : qsTr("Bookmark")
            onTriggered: holder.session.actions.bookmark(holder.post.id, !holder.post.bookmarked)
        }
        MenuItem {
            objectName: "remind"
            applies: !holder.isReply
            iconName: "alarm"
            text: holder.post.hasReminder ? qsTr("Change the reminder…") : qsTr("Remind me…")
            onTriggered: reminding.open()
        }
        MenuItem {
            objectName: "mute"
            applies: !holder.isReply
            iconName: "mute"
            text: holder.post.muted ? qsTr("Unmute this thread") : qsTr("Mute this thread")
            onTriggered: holder.session.actions.muteThread(holder.post.id, !holder.post.muted)
        }
        MenuItem {
            iconName: "link"
            text: qsTr("Copy link")
            onTriggered: holder.session.actions.copy(holder.session.linkTo(`/topics/${holder.post.id}` + (holder.isReply ? `#${holder.writing.id}` : "")))
        }
        MenuItem {
            applies: holder.hasText
            iconName: "copy"
            text: qsTr("Copy text")
            onTriggered: holder.session.actions.copy(holder.writing.body)
        }
        MenuItem {
            applies: !holder.writing.mine
            iconName: "mail"
            text: qsTr("Message @%1").arg(holder.writing.author)
            onTriggered: holder.session.navigator.open(`/messages/${holder.writing.author}`)
        }
        MenuItem {
            applies: !holder.writing.mine
            iconName: "block"
            text: qsTr("Block @%1…").arg(holder.writing.author)
            onTriggered: blocking.open()
        }
        MenuItem {
            objectName: "reportWriting"
            applies: !holder.writing.mine && holder.hasText
            iconName: "report"
            text: qsTr("Report…")
            onTriggered: reporting.open()
        }
        MenuItem {
            applies: holder.arranges
            iconName: "pin"
            text: holder.post.pinned ? qsTr("Unpin") : qsTr("Pin")
            onTriggered: moderating.pin(holder.post.id, !holder.post.pinned)
        }
        MenuItem {
            applies: holder.arranges
            iconName: "lock"
            text: holder.post.locked ? qsTr("Unlock") : qsTr("Lock")
            onTriggered: moderating.lock(holder.post.id, !holder.post.locked)
        }
        MenuItem {
            applies: holder.arranges
            iconName: "hash"
            text: qsTr("Move…")
            onTriggered: moving.open()
        }
        MenuItem {
            objectName: "delete"
            applies: holder.writing.deletable
            dangerous: true
            iconName: "trash"
            text: qsTr("Delete…")
            onTriggered: deleting.open()
        }
    }
    ModerationActions {
        id: moderating

        session: holder.session
    }
    ReportDialog {
        id: reporting

        actions: holder.session.actions
        moderating: moderating
        subject: holder.writing.id ?? ""
        kind: holder.isReply ? "reply" : "post"
        isPrivate: holder.post.isPrivate
    }
    ChannelPicker {
        id: moving

        session: holder.session
        title: qsTr("Move to")
        current: holder.post.channel
        onPicked: channel => {
            holder.destination = channel;
            audience.findForMove(holder.post.channel, channel);
        }
    }
    AudienceChange {
        id: audience

        session: holder.session
        onFound: text ? confirmingMove.open() : moderating.move(holder.post.id, holder.destination)
    }
    ConfirmDialog {
        id: confirmingMove

        title: qsTr("Move this thread?")
        text: audience.text
        action: qsTr("Move")
        onConfirmed: moderating.move(holder.post.id, holder.destination)
    }
    ReminderDialog {
        id: reminding

        actions: holder.session.actions
        postId: holder.post.id
        hasReminder: holder.post.hasReminder
    }
    BlockDialog {
        id: blocking

        actions: holder.session.actions
        handle: holder.writing.author
    }
    ConfirmDialog {
        id: deleting

        title: holder.isReply ? qsTr("Delete this reply?") : qsTr("Delete this post?")
        text: holder.isReply ? qsTr("This cannot be undone.")
            : holder.post.keepsReplies ? qsTr("Your text will be deleted. The replies will stay, because other members wrote some of them. This cannot be undone.")
            : qsTr("Its replies will be deleted too. This cannot be undone.")
        action: qsTr("Delete")
        onConfirmed: holder.isReply ? holder.session.actions.deleteReply(holder.writing.id) : holder.session.actions.deletePost(holder.writing.id)
    }

    ReactionPicker {
        id: reacting

        session: holder.session
    }

    OnDemand {
        id: responses

        ParticipantsDialog {
            session: holder.session
            title: qsTr("Who liked or reacted")
            topic: holder.isReply ? Participants.OfReply : Participants.OfPost
            subject: holder.writing.id
        }
    }

    OnDemand {
        id: closing

        ConfirmDialog {
            title: qsTr("Close this poll?")
            text: qsTr("Nobody can vote after that, and it cannot be reopened.")
            action: qsTr("Close the poll")
            onConfirmed: PollActions.close(holder.session, holder.post.id)
        }
    }
}
