import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// A heading, what is put inside, and Cancel beside one action. Whoever handles `confirmed` closes it.
T.Popup {
    id: dialog

    required property string title
    property string action
    property bool dangerous: false
    property string error
    default property alias content: inside.data

    signal confirmed

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(Theme.formWidth, (parent ? parent.width : 0) - 8 * Theme.grid)
    implicitHeight: contentHeight + topPadding + bottomPadding
    padding: 6 * Theme.grid
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    onAboutToShow: error = ""

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {}

    ColumnLayout {
        width: dialog.availableWidth
        spacing: 4 * Theme.grid

        Paragraph {
            text: dialog.title
            font.pixelSize: Theme.headingSize
            font.weight: Font.DemiBold
        }
        ColumnLayout {
            id: inside

            spacing: 4 * Theme.grid
        }
        ErrorNote {
            text: dialog.error
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.grid
            spacing: 2 * Theme.grid

            Button {
                text: dialog.action ? qsTr("Cancel") : qsTr("Close")
                onClicked: dialog.close()
            }
            Button {
                objectName: "confirm"
                visible: dialog.action !== ""
                text: dialog.action
                kind: dialog.dangerous ? Button.Danger : Button.Primary
                onClicked: dialog.confirmed()
            }
        }
    }
}
