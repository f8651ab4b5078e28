import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// A post's pictures, one at a time, over the whole window.
T.Popup {
    id: viewer

    required property Session session
    required property var pictures
    property int index: 0
    property fileRow noFile
    // At its own size, and not fitted to the window.
    property bool zoomed: false
    readonly property var file: pictures[Math.min(index, pictures.length - 1)] ?? null

    function show(first: int) {
        index = first;
        open();
    }

    function step(direction: int) {
        zoomed = false;
        index = (index + direction + pictures.length) % pictures.length;
    }

    function pan(across: int, down: int) {
        stage.contentX += across * Theme.header;
        stage.contentY += down * Theme.header;
        stage.returnToBounds();
    }

    parent: T.Overlay.overlay
    width: parent ? parent.width : 0
    height: parent ? parent.height : 0
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    background: Rectangle {
        color: Theme.sidebar
    }

    Item {
        objectName: "viewer"
        anchors.fill: parent
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: name.text
        Keys.onLeftPressed: viewer.zoomed ? viewer.pan(-1, 0) : viewer.step(-1)
        Keys.onRightPressed: viewer.zoomed ? viewer.pan(1, 0) : viewer.step(1)
        Keys.onUpPressed: viewer.pan(0, -1)
        Keys.onDownPressed: viewer.pan(0, 1)
        Keys.onSpacePressed: viewer.zoomed = !viewer.zoomed

        RowLayout {
            id: bar

            x: 4 * Theme.grid
            width: parent.width - 7 * Theme.grid
            height: Theme.header
            spacing: Theme.grid

            Label {
                id: name

                Layout.fillWidth: true
                text: viewer.file ? viewer.file.name : ""
                elide: Text.ElideMiddle
                font.weight: Font.DemiBold
            }
            IconButton {
                visible: viewer.pictures.length > 1
                iconName: "next"
                scale: -1
                text: qsTr("Previous picture")
                onClicked: viewer.step(-1)
            }
            Caption {
                visible: viewer.pictures.length > 1
                text: qsTr("%1 of %2").arg(viewer.index + 1).arg(viewer.pictures.length)
            }
            IconButton {
                visible: viewer.pictures.length > 1
                iconName: "next"
                text: qsTr("Next picture")
                onClicked: viewer.step(1)
            }
            Button {
                kind: Button.Quiet
                small: true
                text: viewer.zoomed ? qsTr("Fit") : qsTr("Full size")
                onClicked: viewer.zoomed = !viewer.zoomed
            }
            IconButton {
                iconName: "download"
                text: qsTr("Save")
                onClicked: saving.ask(viewer.file)
            }
            IconButton {
                iconName: "close"
                text: qsTr("Close")
                onClicked: viewer.close()
            }
        }
        Flickable {
            id: stage

            readonly property real fit: Math.min(1, width / Math.max(1, picture.file.width), height / Math.max(1, picture.file.height))

            anchors.fill: parent
            anchors.margins: 4 * Theme.grid
            anchors.topMargin: bar.height
            anchors.bottomMargin: (description.visible ? description.height + 4 * Theme.grid : 0) + 4 * Theme.grid
            contentWidth: Math.max(width, picture.width)
            contentHeight: Math.max(height, picture.height)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ScrollBar {}

            Picture {
                id: picture

                x: Math.round((stage.contentWidth - width) / 2)
                y: Math.round((stage.contentHeight - height) / 2)
                width: Math.round(file.width * (viewer.zoomed ? 1 : stage.fit))
                height: Math.round(file.height * (viewer.zoomed ? 1 : stage.fit))
                whole: true
                session: viewer.session
                file: viewer.file ?? viewer.noFile
                fullSize: Qt.size(file.width, file.height)
                Accessible.role: Accessible.Graphic
                Accessible.name: file.alt || file.name

                TapHandler {
                    onTapped: viewer.zoomed = !viewer.zoomed
                }
            }
        }
        Paragraph {
            id: description

            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - 4 * Theme.grid
            width: Math.min(Theme.readingWidth, parent.width - 8 * Theme.grid)
            text: picture.file.alt
            horizontalAlignment: Text.AlignHCenter
        }
        SaveChooser {
            id: saving

            session: viewer.session
        }
    }
}
