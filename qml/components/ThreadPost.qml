pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The post at the top of its thread.
ColumnLayout {
    id: top

    required property Session session
    required property postRow post
    property bool editing: false

    signal replyClicked
    signal editEnded

    spacing: 3 * Theme.grid

    Paragraph {
        text: top.editing ? "" : top.post.title
        lineHeight: 1.08
        font.pixelSize: Theme.titleSize
        font.weight: Font.Bold
        Accessible.role: Accessible.Heading
    }
    RowLayout {
        spacing: 3 * Theme.grid

        AvatarLink {
            handle: top.post.author
            name: top.post.authorName
            size: Theme.smallAvatar
            onClicked: top.session.navigator.follow(`/members/${handle}`)
        }
        Byline {
            author: top.post.author
            authorName: top.post.authorName
            created: top.post.created
            note: top.post.edited ? qsTr("edited") : ""
            onPathClicked: path => top.session.navigator.follow(path)
        }
    }
    Body {
        visible: !top.editing
        navigator: top.session.navigator
        blocks: top.post.blocks
        size: Theme.readingSize
    }
    When {
        condition: top.editing

        EditBox {
            Layout.fillWidth: true
            session: top.session
            kind: Composer.PostEdit
            subject: top.post.id
            originalTitle: top.post.title
            originalBody: top.post.body
            onEnded: top.editEnded()
        }
    }
    PostCounters {
        Layout.topMargin: -Theme.grid
        actions: top.session.actions
        post: top.post
        onReplyClicked: top.replyClicked()

        Item {
            Layout.fillWidth: true
        }
        Credit {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            navigator: top.session.navigator
            source: top.post.source
            licence: top.post.licence
        }
    }
    Rule {}
}
