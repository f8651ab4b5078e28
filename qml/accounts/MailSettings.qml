import QtQuick
import QtQuick.Layouts
import Belfry

// One's e-mail address, and what is sent to it. It shows only if the server sends mail.
Column {
    id: settings

    required property Session session
    readonly property var mail: request.answer
    readonly property var usualTypes: ["reply", "mention", "message", "post", "report", "event", "answer"]
    readonly property var digests: ["never", "daily", "weekly"]

    function refresh() {
        request.send("mail.get", {});
    }

    function change(fields: var) {
        request.send("mail.set", Object.assign(fields, { language: Qt.uiLanguage.slice(0, 2) }));
    }

    visible: mail.available ?? false
    spacing: 2 * Theme.grid
    onMailChanged: address.text = mail.unconfirmed ?? mail.address ?? ""

    ServerRequest {
        id: request

        session: settings.session
        
    }
    RowLayout {
        width: settings.width
        spacing: 2 * Theme.grid

        FormField {
            id: address

            objectName: "mailAddress"
            label: qsTr("Your e-mail address, which no other member sees")
            onAccepted: settings.change({ address: text })
        }
        Button {
            Layout.alignment: Qt.AlignBottom
            text: qsTr("Save")
            onClicked: address.accepted()
        }
    }
    Paragraph {
        width: settings.width
        text: settings.mail.unconfirmed ? qsTr("Open the link that was sent to this address to confirm it.") : ""
        color: Theme.accent
    }
    ErrorNote {
        width: settings.width
        text: request.error
    }
    CheckBox {
        width: settings.width
        checkable: false
        checked: (settings.mail.types ?? []).length > 0
        text: qsTr("Send me replies, mentions and messages that I have not read")
        onClicked: settings.change({ types: checked ? [] : settings.usualTypes })
    }
    Segments {
        width: settings.width
        name: qsTr("A digest of new posts")
        labels: [qsTr("No digest"), qsTr("Daily"), qsTr("Weekly")]
        current: settings.digests.indexOf(settings.mail.digest ?? "never")
        onChosen: index => settings.change({ digest: settings.digests[index] })
    }
}
