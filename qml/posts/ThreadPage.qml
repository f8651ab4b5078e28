pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    // The post or reply that is being edited, and the reply that was asked for.
    property string editing
    property string marked

    function showReply(reply: string) {
        marked = reply;
        list.goTo(reply, 3 * Theme.header);
    }

    function edit(id: string) {
        editing = id;
        id === thread.key ? list.goToStart() : list.goTo(id, Theme.header);
    }

    function endEdit() {
        editing = "";
        list.forceActiveFocus();
    }

    // A path may end in a reply's id, in "reply" to begin writing one, or in "edit".
    function followAnchor() {
        if (navigator.subject !== thread.key) {
            return;
        }
        if (navigator.reply === "reply") {
            replyBox.answer("", "");
        } else if (navigator.reply === "edit") {
            editing = thread.key;
        } else if (navigator.reply !== "") {
            showReply(navigator.reply);
        }
    }

    // What no reply has taken is meant for the post.
    function handleKey(event: var) {
        const letter = thread.present ? Format.letterOf(event) : "";
        event.accepted = true;
        if (event.key === Qt.Key_Escape && Window.activeFocusItem instanceof TextEdit) {
            list.forceActiveFocus();
        } else if (letter === "r") {
            replyBox.answer("", "");
        } else if (letter === "e" && thread.post.mine) {
            edit(thread.key);
        } else if (letter === "m") {
            bar.openMenu();
        } else {
            event.accepted = opening.act(letter);
        }
    }

    onFocusWanted: navigator.reply === "reply" ? replyBox.takeFocus() : list.forceActiveFocus()
    Keys.onPressed: event => handleKey(event)
    Component.onCompleted: followAnchor()

    tools: ThreadTools {
        id: bar

        session: page.session
        thread: thread
        onMenuWanted: opener => menu.openFor(thread.post, false, opener)
    }

    PostDetails {
        id: thread

        session: page.session
        key: page.subject
        inView: page.visible
    }
    ReadMarker {
        id: marker

        list: list
        replies: replies
        thread: thread
        watched: page.visible && page.session.attentive
        onResumed: reply => {
            if (!page.navigator.returning && page.marked === "") {
                list.goTo(reply, 2 * Theme.header);
            }
        }
    }
    Connections {
        function onDetailChanged() {
            page.followAnchor();
        }

        target: page.navigator
    }
    Shortcut {
        sequence: "Ctrl+R"
        enabled: replyBox.visible
        onActivated: replyBox.takeFocus()
    }
    ThreadList {
        id: list

        objectName: "replies"
        session: page.session
        placeName: `thread-${page.subject}`
        Accessible.name: qsTr("Thread")
        rows: ReplyModel {
            id: replies

            session: page.session
            post: thread.key
        }
        opening: Column {
            x: page.margin
            width: list.width - 2 * x
            height: thread.present ? implicitHeight : 0
            topPadding: 6 * Theme.grid
            bottomPadding: 2 * Theme.grid
            visible: thread.present

            ThreadPost {
                id: opening

                width: parent.width
                session: page.session
                post: thread.post
                answer: thread.answer
                editing: thread.present && page.editing === thread.key
                onMenuWanted: opener => menu.openFor(thread.post, false, opener)
                onReactClicked: opener => menu.react(thread.key, false, opener)
                onAnswerWanted: page.showReply(thread.post.answer)
                onReplyClicked: replyBox.answer("", "")
                onQuoted: text => replyBox.quote("", thread.post.authorName, text)
                onEditEnded: page.endEdit()
            }
            Caption {
                width: parent.width
                topPadding: 6 * Theme.grid
                visible: list.empty && thread.post.closedToMe === ""
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("No replies yet. Be the first to reply.")
            }
        }
        delegate: ReplyCard {
            width: list.width
            session: page.session
            margin: page.margin
            marked: page.marked === row.id
            editing: page.editing === row.id
            startsNews: marker.firstNew === row.id
            isAnswer: thread.post.answer === row.id
            steered: list.steered
            onReactClicked: opener => menu.react(row.id, true, opener)
            onAnswerClicked: replyBox.answer(row.id, row.authorName)
            onQuoted: text => replyBox.quote(row.id, row.authorName, text)
            onEarlierClicked: page.showReply(row.replyTo)
            onMenuClicked: opener => menu.openFor(row, true, opener)
            onEditWanted: page.edit(row.id)
            onEditEnded: page.endEdit()
        }

        EmptyState {
            objectName: "gone"
            visible: thread.error !== ""
            iconName: "trash"
            title: thread.error
            text: qsTr("It may have been deleted. Choose another from the list.")
        }
    }
    Paragraph {
        Layout.margins: 5 * Theme.grid
        horizontalAlignment: Text.AlignHCenter
        text: thread.present ? thread.post.closedToMe : ""
        color: Theme.quiet
    }
    ReplyBox {
        id: replyBox

        Layout.margins: page.margin
        Layout.topMargin: 2 * Theme.grid
        Layout.bottomMargin: 5 * Theme.grid
        // What was written for a post that is gone or closed can still be copied out.
        visible: (thread.error === "" && thread.post.closedToMe === "") || composer.body !== ""
        session: page.session
        postId: thread.key
        offersFollow: thread.present && !thread.post.mine && !thread.post.followed
        onSent: id => page.showReply(id)
    }
    WritingMenu {
        id: menu

        visible: false
        session: page.session
        post: thread.post
        onEditChosen: id => page.edit(id)
    }
}
