import QtQuick
import QtQuick.Layouts
import Belfry

ColumnLayout {
    id: header

    required property Session session
    required property memberRow member

    signal editClicked

    spacing: 3.5 * Theme.grid

    RowLayout {
        spacing: 4 * Theme.grid

        Avatar {
            handle: header.member.handle
            name: header.member.name
            size: Theme.largeAvatar
        }
        ColumnLayout {
            spacing: Theme.grid / 2

            Paragraph {
                text: header.member.name
                maximumLineCount: 2
                lineHeight: 1
                font.pixelSize: Theme.titleSize
                font.weight: Font.Bold
            }
            Paragraph {
                color: Theme.quiet
                text: Format.dotted([`@${header.member.handle}`,
                    header.member.departed ? qsTr("account deleted")
                        : header.member.removed ? (header.member.isImported ? qsTr("not a member here") : qsTr("removed"))
                        : header.member.suspended ? qsTr("suspended") : "",
                    qsTr("joined %1").arg(Format.month(header.member.joined)),
                    header.member.followsMe ? qsTr("follows you") : ""])
            }
            StaffBadge {
                staffRole: header.member.staffRole
            }
        }
    }
    Paragraph {
        text: header.member.bio
        maximumLineCount: 6
    }
    Paragraph {
        objectName: "counters"
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
        text: Format.dotted([qsTr("%Ln post(s) today", "", header.member.postsToday),
            qsTr("%Ln reply(s)", "", header.member.replies),
            qsTr("%Ln like(s) given", "", header.member.likes)])
    }
    RowLayout {
        visible: !header.member.departed
        spacing: 2 * Theme.grid

        Button {
            visible: header.member.isMe
            small: true
            text: qsTr("Edit profile")
            onClicked: header.editClicked()
        }
        FollowButton {
            visible: !header.member.isMe && !header.member.blocked
            following: header.member.followed
            onClicked: header.session.actions.followMember(header.member.handle, !following)
        }
        Button {
            visible: !header.member.blocked
            small: true
            text: header.member.isMe ? qsTr("Notes to self") : qsTr("Message")
            onClicked: header.session.navigator.open(`/messages/${header.member.handle}`)
        }
        Button {
            visible: header.member.blocked
            small: true
            text: qsTr("Unblock")
            onClicked: header.session.actions.block(header.member.handle, false)
        }
        Item {
            Layout.fillWidth: true
        }
        Credit {
            navigator: header.session.navigator
            source: header.member.source
            licence: ""
            text: qsTr("Imported · source")
        }
    }
}
