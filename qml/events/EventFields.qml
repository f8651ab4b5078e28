import QtQuick
import Belfry

// When and where an event is. Moving its start moves its end too.
Column {
    id: fields

    required property PostDraft draft

    spacing: 2 * Theme.grid

    DateTimeField {
        objectName: "starts"
        width: Math.min(implicitWidth, fields.width)
        label: qsTr("Starts")
        time: fields.draft.starts
        onEdited: time => {
            fields.draft.ends += fields.draft.ends === 0 ? 0 : time - fields.draft.starts;
            fields.draft.starts = time;
        }
    }
    DateTimeField {
        objectName: "ends"
        width: Math.min(implicitWidth, fields.width)
        visible: fields.draft.ends !== 0
        label: qsTr("Ends")
        time: fields.draft.ends
        onEdited: time => fields.draft.ends = time
    }
    CheckBox {
        text: qsTr("Set an end time")
        checked: fields.draft.ends !== 0
        onToggled: fields.draft.ends = checked ? fields.draft.starts + 2 * 3600000 : 0
    }
    TextField {
        objectName: "place"
        width: fields.width
        maximumLength: 300
        hint: qsTr("Place (optional)")
        text: fields.draft.place
        onTextEdited: fields.draft.place = text
    }
}
