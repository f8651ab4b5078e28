import QtQuick
import Belfry

// Edits a post or a reply where it stands.
Editor {
    id: box

    required property Session session
    required property int kind
    required property string subject
    required property string originalBody
    required property string originalVersion
    property string originalTitle

    signal ended

    navigator: session.navigator
    hint: qsTr("Text")
    action: qsTr("Save")
    hasTitle: kind === Composer.PostEdit
    composer: Composer {
        session: box.session
        kind: box.kind
        subject: box.subject
        onSent: box.ended()
    }
    Component.onCompleted: {
        composer.beginEdit(originalTitle, originalBody, originalVersion);
        takeFocus();
    }

    Button {
        kind: Button.Quiet
        small: true
        text: qsTr("Cancel")
        onClicked: {
            box.composer.discard();
            box.ended();
        }
    }
}
