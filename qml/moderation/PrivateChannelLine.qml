import QtQuick
import QtQuick.Layouts
import Belfry

RowLayout {
    id: line

    required property Session session
    // An item of `private_channel.list`.
    required property var channel

    objectName: "privateChannel"
    height: 14 * Theme.grid
    spacing: 2 * Theme.grid

    Icon {
        Layout.leftMargin: 2 * Theme.grid
        name: "lock"
    }
    Explained {
        text: line.channel.name
        help: Format.dotted([line.channel.archived ? qsTr("archived") : "", qsTr("%Ln member(s)", "", line.channel.members), qsTr("%Ln post(s)", "", line.channel.posts)])
    }
    IconButton {
        iconName: "archive"
        ink: line.channel.archived ? Theme.accent : Theme.quiet
        text: line.channel.archived ? qsTr("Unarchive") : qsTr("Archive")
        onClicked: moderating.archiveChannel(line.channel.name, !line.channel.archived)
    }
    IconButton {
        iconName: "trash"
        text: qsTr("Delete…")
        onClicked: deleting.open()
    }
    ModerationActions {
        id: moderating

        session: line.session
    }
    DeleteChannelDialog {
        id: deleting

        session: line.session
        channel: line.channel.name
        posts: line.channel.posts
        offersMove: false
    }
}
