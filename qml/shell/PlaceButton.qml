import QtQuick
import QtQuick.Layouts
import Belfry

// One line of the sidebar.
Pressable {
    id: place

    required property string iconName
    required property bool current
    property int unread: 0
    property string note
    // Something in it is new, though not addressed to the member.
    property bool hasNews: false

    Layout.fillWidth: true
    implicitHeight: 8 * Theme.grid
    horizontalPadding: 2.5 * Theme.grid
    fill: current ? Theme.selection : Theme.clear
    Accessible.description: unread > 0 ? qsTr("%1 unread").arg(unread) : hasNews ? qsTr("Unread") : note

    contentItem: RowLayout {
        spacing: 2.5 * Theme.grid

        Icon {
            name: place.iconName
            color: place.current ? Theme.accent : Theme.quiet
        }
        Label {
            Layout.fillWidth: true
            text: place.text
            color: place.current ? Theme.accent : Theme.text
            font.weight: place.current || place.hasNews ? Font.DemiBold : Font.Normal
        }
        Caption {
            visible: place.note !== ""
            text: place.note
        }
        Rectangle {
            objectName: "newsDot"
            Layout.rightMargin: 1.5 * Theme.grid
            visible: place.hasNews
            implicitWidth: 2 * Theme.grid
            implicitHeight: implicitWidth
            radius: Theme.grid
            color: Theme.accent
        }
        Badge {
            objectName: "badge"
            count: place.unread
        }
    }
}
