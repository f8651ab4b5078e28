pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// The pictures and files of a post, reply or message.
Item {
    id: attachments

    required property Session session
    required property var files
    // In a list's row: low, and no stop for the keyboard.
    property bool compact: false
    property bool alignsRight: false
    readonly property var pictures: Array.from(files).filter(file => file.isPicture)
    readonly property var others: Array.from(files).filter(file => !file.isPicture)
    // The picture that is open in the viewer, if any is.
    property int viewed: -1

    implicitHeight: childrenRect.height

    When {
        condition: attachments.files.length > 0

        Column {
            id: column

            width: attachments.width
            topPadding: attachments.compact ? Theme.grid : 0
            bottomPadding: topPadding
            spacing: Theme.grid

            PictureGrid {
                x: attachments.alignsRight ? column.width - width : 0
                session: attachments.session
                pictures: attachments.pictures
                room: column.width
                compact: attachments.compact
                onOpened: index => attachments.viewed = index
            }
            Repeater {
                model: attachments.compact ? Math.min(attachments.others.length, 2) : attachments.others.length

                FileCard {
                    required property int index

                    width: Math.min(column.width, Theme.formWidth)
                    compact: attachments.compact
                    name: attachments.others[index]?.name ?? ""
                    size: attachments.others[index]?.size ?? ""
                    tip: attachments.others[index]?.alt ?? ""
                    onClicked: saving.ask(attachments.others[index])
                }
            }
            Caption {
                visible: attachments.compact && attachments.others.length > 2
                text: qsTr("%n more file(s)", "", Math.max(0, attachments.others.length - 2))
            }
            SaveChooser {
                id: saving

                session: attachments.session
            }
        }
    }
    When {
        condition: attachments.viewed >= 0 && attachments.pictures.length > 0

        Item {
            Component.onCompleted: viewer.show(attachments.viewed)

            PictureViewer {
                id: viewer

                session: attachments.session
                pictures: attachments.pictures
                onClosed: attachments.viewed = -1
            }
        }
    }
}
