import QtQuick
import QtQuick.Layouts
import Belfry

// Says what `@everyone` will do. In a private channel, it also names those whom a mention would not reach.
Column {
    id: note

    required property Composer composer

    visible: mentions.outsiders.length > 0 || mentions.everyone !== ""
    spacing: Theme.grid

    DraftMentions {
        id: mentions

        composer: note.composer
    }

    MembershipActions {
        id: membership

        session: note.composer.session
        channel: mentions.channel
    }

    Paragraph {
        objectName: "everyone"
        width: note.width
        text: mentions.everyone
        color: Theme.accent
        font.pixelSize: Theme.smallSize
    }

    RowLayout {
        objectName: "outsiders"
        width: note.width
        visible: mentions.outsiders.length > 0
        spacing: 2 * Theme.grid

        Icon {
            name: "lock"
            size: Theme.smallIcon
        }
        Paragraph {
            text: qsTr("Not in this channel, so they will not be notified: %1").arg(Array.from(mentions.outsiders, handle => `@${handle}`).join(", "))
            color: Theme.quiet
            font.pixelSize: Theme.smallSize
        }
        Button {
            objectName: "addOutsiders"
            kind: Button.Link
            small: true
            text: qsTr("Add them")
            onClicked: Array.from(mentions.outsiders).forEach(handle => membership.add(handle))
        }
    }
}
