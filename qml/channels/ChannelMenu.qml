import QtQuick
import Belfry

// The right-click menu of a channel.
Menu {
    id: menu

    required property Session session
    required property channelRow channel

    objectName: "channelMenu"

    MenuItem {
        applies: menu.channel.unread > 0
        iconName: "check"
        text: qsTr("Mark as read")
        onTriggered: menu.session.actions.readChannel(menu.channel.name)
    }
    MenuItem {
        iconName: "bell"
        text: menu.channel.watched ? qsTr("Stop notifying me") : qsTr("Notify me of every post")
        onTriggered: menu.session.actions.watchChannel(menu.channel.name, !menu.channel.watched)
    }
    MenuItem {
        iconName: "follow"
        text: menu.channel.followed ? qsTr("Unfollow") : qsTr("Follow")
        onTriggered: menu.session.actions.followChannel(menu.channel.name, !menu.channel.followed)
    }
    MenuItem {
        iconName: "link"
        text: qsTr("Copy link")
        onTriggered: menu.session.actions.copy(menu.session.linkTo(`/channels/${menu.channel.name}`))
    }
}
