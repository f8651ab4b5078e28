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

    // A path may end in a reply's id, or in "reply" to begin writing one.
    function followAnchor() {
        if (navigator.subject !== thread.key) {
            return;
        }
        if (navigator.reply === "reply") {
            replyBox.answer("", "");
        } else if (navigator.reply !== "") {
            showReply(navigator.reply);
        }
    }

    onFocusWanted: navigator.reply === "reply" ? replyBox.takeFocus() : list.forceActiveFocus()
    Component.onCompleted: followAnchor()

    tools: [
        TextLink {
            Layout.leftMargin: page.pane.lead ? 0 : 2.5 * Theme.grid
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            visible: thread.present && thread.post.channel !== ""
            text: `#${thread.post.channel}`
            ink: Theme.quiet
            size: Theme.smallSize
            onClicked: page.navigator.open(`/channels/${thread.post.channel}`)
        },
        Item {
            Layout.fillWidth: true
        },
        IconButton {
            objectName: "watch"
            visible: thread.present && !thread.post.mine
            iconName: thread.post.followed ? "bell-on" : "bell"
            ink: thread.post.followed ? Theme.accent : Theme.quiet
            text: thread.post.followed ? qsTr("Stop following this thread") : qsTr("Follow this thread")
            onClicked: page.session.actions.followThread(thread.key, !thread.post.followed)
        },
        IconButton {
            id: more

            objectName: "postMenu"
            visible: thread.present
            iconName: "more"
            text: qsTr("More")
            onClicked: menu.openFor(thread.post, false, more)
        }
    ]

    PostSubject {
        id: thread

        session: page.session
        key: page.subject
        inView: page.visible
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
        Accessible.name: qsTr("Thread")
        rows: ReplyModel {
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
                width: parent.width
                session: page.session
                post: thread.post
                editing: page.editing === thread.key
                onReplyClicked: replyBox.answer("", "")
                onEditEnded: page.editing = ""
            }
            Caption {
                width: parent.width
                topPadding: 6 * Theme.grid
                visible: list.empty
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("No replies yet. Yours can be the first.")
            }
        }
        delegate: ReplyCard {
            width: list.width
            session: page.session
            margin: page.margin
            marked: page.marked === row.id
            editing: page.editing === row.id
            onAnswerClicked: replyBox.answer(row.id, row.authorName)
            onEarlierClicked: page.showReply(row.replyTo)
            onMenuClicked: opener => menu.openFor(row, true, opener)
            onEditEnded: page.editing = ""
        }

        EmptyState {
            objectName: "gone"
            visible: thread.error !== ""
            iconName: "trash"
            title: thread.error
            text: qsTr("It may have been deleted. Choose another from the list.")
        }
    }
    ReplyBox {
        id: replyBox

        Layout.margins: page.margin
        Layout.topMargin: 2 * Theme.grid
        Layout.bottomMargin: 5 * Theme.grid
        // What was written for a post that is gone can still be copied out.
        visible: thread.error === "" || composer.body !== ""
        session: page.session
        postId: thread.key
        offersFollow: thread.present && !thread.post.mine && !thread.post.followed
        onSent: id => page.showReply(id)
    }
    WritingMenu {
        id: menu

        visible: false
        session: page.session
        onEditChosen: id => {
            page.editing = id;
            if (id === thread.key) {
                list.goToStart();
            } else {
                list.goTo(id, Theme.header);
            }
        }
    }
}
