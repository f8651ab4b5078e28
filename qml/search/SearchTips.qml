pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// What can be typed into a search. Choosing a tip begins it.
Column {
    id: tips

    // What to put on either side of the cursor.
    signal picked(string before, string after)

    Caption {
        width: tips.width
        padding: 2.5 * Theme.grid
        topPadding: Theme.grid
        wrapMode: Text.Wrap
        text: qsTr("Search posts, replies, files and your messages.")
    }
    Repeater {
        model: [
            { example: qsTr("\"tide gauge\""), meaning: qsTr("These exact words"), before: "\"", after: "\"" },
            { example: qsTr("from:handle"), meaning: qsTr("Written by a member"), before: "from:", after: "" },
            { example: qsTr("in:channel"), meaning: qsTr("In a channel"), before: "in:", after: "" },
            { example: "in:messages", meaning: qsTr("In your messages"), before: "in:messages ", after: "" },
            { example: qsTr("-word"), meaning: qsTr("Without this word"), before: "-", after: "" },
            { example: "after:2026-05", meaning: qsTr("After a day, month or year; or before:"), before: "after:", after: "" },
            { example: "has:file", meaning: qsTr("With a file or a picture"), before: "has:file ", after: "" },
            { example: qsTr("@name"), meaning: qsTr("Jump to a member"), before: "@", after: "" },
            { example: qsTr("#channel"), meaning: qsTr("Jump to a channel"), before: "#", after: "" }
        ]

        Pressable {
            id: tip

            required property var modelData

            width: tips.width
            height: Theme.control
            horizontalPadding: 2.5 * Theme.grid
            text: modelData.meaning
            onClicked: tips.picked(modelData.before, modelData.after)

            RowLayout {
                x: tip.leftPadding
                width: tip.availableWidth
                height: tip.height

                Label {
                    Layout.preferredWidth: 30 * Theme.grid
                    text: tip.modelData.example
                    color: Theme.accent
                    font.family: Theme.codeFamily
                    font.pixelSize: Theme.smallSize
                }
                Label {
                    Layout.fillWidth: true
                    text: tip.text
                }
            }
        }
    }
}
