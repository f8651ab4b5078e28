pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// Who liked, reposted, reacted, voted, or is going.
Dialog {
    id: dialog

    required property Session session
    required property int topic
    required property string subject

    Participants {
        id: participants

        session: dialog.session
        topic: dialog.topic
        key: dialog.visible ? dialog.subject : ""
    }

    Paragraph {
        text: participants.error || (participants.present && list.count === 0 ? qsTr("Nobody yet.") : "")
        color: Theme.quiet
    }

    ListView {
        id: list

        objectName: "participants"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * Theme.control, 10 * Theme.control, (dialog.parent?.height ?? 0) / 2)
        model: participants.present ? participants.rows : []
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: dialog.title
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Pressable {
            id: line

            required property participantRow modelData

            width: list.width
            height: Theme.control
            enabled: modelData.handle !== ""
            opacity: 1
            text: modelData.heading || modelData.name
            onClicked: {
                dialog.close();
                dialog.session.navigator.open(`/members/${modelData.handle}`);
            }

            Caption {
                anchors.fill: parent
                text: line.modelData.heading
                font.weight: Font.DemiBold
            }
            NameLine {
                anchors.fill: parent
                anchors.leftMargin: Theme.grid
                visible: line.enabled
                name: line.modelData.name
                handle: line.modelData.handle
                glyph: ""
            }
        }
    }
}
