import QtQuick
import Belfry

// An option of a poll, filled as far as its share of the voters.
Pressable {
    id: option

    required property int votes
    required property int voters
    required property bool chosen
    required property bool multiple

    objectName: "pollOption"
    implicitHeight: Math.max(Theme.control, Math.ceil(words.implicitHeight) + 4 * Theme.grid)
    outline: chosen ? Theme.accent : Theme.strongLine
    opacity: 1
    Accessible.role: multiple ? Accessible.CheckBox : Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.description: qsTr("%Ln vote(s)", "", votes)

    Rectangle {
        z: -2
        width: Math.round(option.width * option.votes / Math.max(1, option.voters))
        height: option.height
        radius: Theme.radius
        color: option.chosen ? Theme.selection : Theme.press
        opacity: option.chosen ? 1 : 0.6
    }
    Rectangle {
        id: box

        x: 3 * Theme.grid
        y: Math.round((option.height - height) / 2)
        width: Theme.smallIcon
        height: width
        visible: option.enabled || option.chosen
        radius: option.multiple ? Theme.grid : width / 2
        color: option.chosen ? Theme.accent : Theme.clear
        border.color: option.chosen ? Theme.accent : Theme.quiet

        Icon {
            anchors.centerIn: parent
            name: option.chosen ? "check" : ""
            color: Theme.overAccent
            size: 3 * Theme.grid
        }
    }
    Label {
        id: words

        x: box.x + box.width + 2.5 * Theme.grid
        width: count.x - x - 2 * Theme.grid
        height: option.height
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        text: option.text
    }
    Caption {
        id: count

        x: option.width - width - 3 * Theme.grid
        height: option.height
        text: option.voters > 0 ? Format.number(option.votes) : ""
        font.weight: Font.DemiBold
    }
}
