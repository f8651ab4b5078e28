pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// The poll of a post that is being written. A blank option always waits below the last.
Column {
    id: form

    required property PostDraft draft
    readonly property int mostOptions: 20

    function setOption(index: int, text: string) {
        const options = Array.from(draft.options);
        options[index] = text;
        draft.options = index === options.length - 1 && text !== "" && options.length < mostOptions ? [...options, ""] : options;
    }

    spacing: 2 * Theme.grid

    Repeater {
        model: form.mostOptions // a count that changed would make the fields anew, and lose the focus

        TextField {
            required property int index

            objectName: "option"
            width: form.width
            visible: index < form.draft.options.length
            maximumLength: 100
            hint: index < 2 ? qsTr("Option %1").arg(index + 1) : qsTr("Another option")
            text: form.draft.options[index] ?? ""
            onTextEdited: form.setOption(index, text)
            onAccepted: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        }
    }

    Flow {
        width: form.width
        spacing: 2 * Theme.grid

        CheckBox {
            text: qsTr("Allow several choices")
            checked: form.draft.multiple
            onToggled: form.draft.multiple = checked
        }
        CheckBox {
            text: qsTr("Anonymous")
            tip: qsTr("Members see the totals, but not who voted for what")
            checked: form.draft.anonymous
            onToggled: form.draft.anonymous = checked
        }
        CheckBox {
            objectName: "hasClosing"
            text: qsTr("Set a deadline")
            checked: form.draft.closes !== 0
            onToggled: form.draft.closes = checked ? Format.later(3, 18) : 0
        }
    }

    DateTimeField {
        width: Math.min(implicitWidth, form.width)
        visible: form.draft.closes !== 0
        label: qsTr("Closes")
        time: form.draft.closes
        onEdited: time => form.draft.closes = time
    }
}
