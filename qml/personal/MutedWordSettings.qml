pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Column {
    id: settings

    required property Session session
    readonly property real innerWidth: width - 2 * padding

    function add() {
        if (input.text.trim() !== "") {
            muted.setMuted(input.text, true);
        }
    }

    padding: 2 * Theme.grid
    spacing: 3 * Theme.grid

    MutedWordList {
        id: muted

        session: settings.session
        onFailed: message => refusal.text = message
        onAccepted: word => {
            refusal.text = "";
            input.text = input.text === word ? "" : input.text;
        }
    }
    Paragraph {
        width: settings.innerWidth
        text: qsTr("Posts and replies with any of these words are hidden and do not notify you. Only you can see this list, on all your devices.")
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
    }
    RowLayout {
        width: settings.innerWidth
        spacing: 2 * Theme.grid

        TextField {
            id: input

            objectName: "wordToMute"
            Layout.fillWidth: true
            hint: qsTr("A word or phrase")
            onAccepted: settings.add()
        }
        Button {
            kind: Button.Primary
            text: qsTr("Mute")
            enabled: input.text.trim() !== ""
            onClicked: {
                input.forceActiveFocus();
                settings.add();
            }
        }
    }
    ErrorNote {
        id: refusal

        objectName: "refusal"
        width: settings.innerWidth
        text: ""
    }
    Caption {
        width: settings.innerWidth
        visible: words.count === 0
        text: qsTr("No words are muted.")
    }
    Flow {
        width: settings.innerWidth
        spacing: 2 * Theme.grid

        Repeater {
            id: words

            model: muted.words

            Button {
                required property string modelData

                objectName: "mutedWord"
                width: Math.min(implicitWidth, settings.innerWidth)
                small: true
                radius: height / 2
                iconName: "close"
                text: modelData
                tip: qsTr("Unmute “%1”").arg(modelData)
                Accessible.name: tip
                onClicked: {
                    input.forceActiveFocus();
                    muted.setMuted(modelData, false);
                }
            }
        }
    }
}
