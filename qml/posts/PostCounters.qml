import QtQuick
import QtQuick.Layouts
import Belfry

RowLayout {
    id: counters

    required property Session session
    required property postRow post
    property bool focusable: true
    property bool showsViews: true

    signal replyClicked

    // Returns whether the letter is one of a post's keys.
    function act(letter: string): bool {
        if ((post.emptied && "ltq".includes(letter)) || (post.isPrivate && letter === "t")) {
            return false;
        }
        switch (letter) {
        case "r": replyClicked(); break;
        case "l": session.actions.likePost(post.id, !post.liked); break;
        case "t": session.actions.repost(post.id, !post.reposted); break;
        case "b": session.actions.bookmark(post.id, !post.bookmarked); break;
        case "q": session.navigator.open(`/quote/${post.id}`); break;
        default: return false;
        }
        return true;
    }

    x: -1.5 * Theme.grid
    spacing: 3.5 * Theme.grid

    Counter {
        iconName: "reply"
        count: counters.post.replies
        text: qsTr("Reply")
        focusPolicy: counters.focusable ? Qt.TabFocus : Qt.NoFocus
        onClicked: counters.replyClicked()
    }
    Counter {
        objectName: "repost"
        visible: !counters.post.emptied && !counters.post.isPrivate
        iconName: "repost"
        count: counters.post.reposts
        ink: counters.post.reposted ? Theme.accent : Theme.quiet
        text: counters.post.reposted ? qsTr("Undo repost") : qsTr("Repost to your followers")
        focusPolicy: counters.focusable ? Qt.TabFocus : Qt.NoFocus
        onClicked: counters.act("t")
    }
    LikeCounter {
        visible: !counters.post.emptied
        count: counters.post.likes
        liked: counters.post.liked
        focusPolicy: counters.focusable ? Qt.TabFocus : Qt.NoFocus
        onClicked: counters.act("l")
    }
    Row {
        visible: counters.showsViews && counters.post.views > 0
        leftPadding: 1.5 * Theme.grid
        spacing: 1.5 * Theme.grid
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%Ln view(s)", "", counters.post.views)

        Icon {
            name: "eye"
            size: Theme.smallIcon
        }
        Caption {
            height: Theme.smallIcon
            text: Format.number(counters.post.views)
        }
    }
}
