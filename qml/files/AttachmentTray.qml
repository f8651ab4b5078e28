pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

// What is attached to a draft.
Flickable {
    id: tray

    required property Composer composer
    readonly property AttachmentEditor attaching: composer.attaching
    readonly property var files: attaching.files
    // For a row that outlives its file by a moment.
    property fileRow noFile

    // Returns whether the clipboard held something to attach.
    function paste(): bool {
        return !composer.sending && attaching.paste();
    }

    function attach(urls: var) {
        if (!composer.sending) {
            attaching.attach(urls);
        }
    }

    function bringIntoView(item: Item) {
        contentY = Math.max(Math.min(contentY, item.y), item.y + item.height - height);
    }

    objectName: "tray"
    visible: files.length + attaching.preparing > 0
    enabled: !composer.sending
    implicitHeight: Math.min(contentHeight, 46 * Theme.grid)
    contentHeight: column.height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}

    When {
        condition: tray.attaching.doubtful !== ""

        Item {
            Dialog {
                objectName: "locationQuestion"
                title: qsTr("This may show where you were")
                action: qsTr("Attach as it is")
                dangerous: true
                onConfirmed: tray.attaching.settleDoubt(true)
                onClosed: tray.attaching.settleDoubt(false)
                Component.onCompleted: open()

                Paragraph {
                    text: qsTr("Cameras record the place and time inside files like %1, and Belfry cannot remove them from this type of file. Anyone who gets the file can see them.").arg(tray.attaching.doubtful)
                    color: Theme.quiet
                }
            }
        }
    }
    Column {
        id: column

        x: 3.5 * Theme.grid
        width: tray.width - x - 2 * Theme.grid
        topPadding: Theme.grid
        spacing: 1.5 * Theme.grid

        Repeater {
            // By count, so that typing a description leaves its field alone.
            model: tray.files.length

            DraftFile {
                id: row

                required property int index

                width: column.width
                session: tray.composer.session
                file: tray.files[index] ?? tray.noFile
                onDescribed: alt => tray.attaching.describe(index, alt)
                onRemoved: tray.attaching.detach(index)
                onActiveFocusChanged: {
                    if (activeFocus) {
                        tray.bringIntoView(row);
                    }
                }
            }
        }
        Caption {
            visible: tray.attaching.preparing > 0
            text: qsTr("Attaching %n file(s)…", "", tray.attaching.preparing)
        }
    }
}
