pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// "Name in #channel · 2h · edited". Long names give way first.
RowLayout {
    id: line

    required property string author
    required property string authorName
    required property date created
    property string channel
    property string staffRole
    property bool isPrivate: false
    property string note
    property bool focusable: true

    signal pathClicked(string path)

    Layout.fillWidth: true
    spacing: Theme.grid

    TextLink {
        Layout.alignment: Qt.AlignBaseline
        Layout.fillWidth: true
        Layout.maximumWidth: Math.ceil(implicitWidth)
        text: line.authorName
        tip: `@${line.author}`
        strong: true
        focusPolicy: line.focusable ? Qt.TabFocus : Qt.NoFocus
        onClicked: line.pathClicked(`/members/${line.author}`)
    }
    StaffBadge {
        Layout.alignment: Qt.AlignBaseline
        staffRole: line.staffRole
    }
    TextLink {
        Layout.alignment: Qt.AlignBaseline
        Layout.maximumWidth: 32 * Theme.grid
        visible: line.channel !== ""
        text: qsTr("in #%1").arg(line.channel)
        ink: Theme.quiet
        size: Theme.smallSize
        focusPolicy: line.focusable ? Qt.TabFocus : Qt.NoFocus
        onClicked: line.pathClicked(`/channels/${line.channel}`)
    }
    PrivateMark {
        visible: line.isPrivate
    }
    Caption {
        Layout.alignment: Qt.AlignBaseline
        Layout.maximumWidth: line.width * 0.7
        text: `· ${Format.ago(line.created)}` + (line.note ? ` · ${line.note}` : "")

        HoverHandler {
            id: overTime
        }
        When {
            condition: overTime.hovered

            Tip {
                text: Format.moment(line.created)
            }
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
    }
}
