import QtQuick
import QtQuick.Layouts
import Belfry

// Under a conversation: whom the message answers, and its text.
ColumnLayout {
    id: box

    required property Session session
    required property string conversation
    required property string hint

    signal typed
    signal sent

    function takeFocus() {
        editor.takeFocus();
    }

    function answer(message: string, name: string) {
        composer.replyTo = message;
        composer.replyToName = name;
        takeFocus();
    }

    spacing: Theme.grid

    Composer {
        id: composer

        session: box.session
        kind: Composer.NewMessage
        subject: box.conversation
        onSent: box.sent()
    }
    AnswerNote {
        visible: composer.replyTo !== ""
        name: composer.replyToName
        cancelText: qsTr("Cancel replying")
        onCancelled: box.answer("", "")
    }
    Editor {
        id: editor

        objectName: "messageEditor"
        Layout.fillWidth: true
        composer: composer
        navigator: box.session.navigator
        hint: box.hint
        action: qsTr("Send")
        sendsOnEnter: true
        onTyped: box.typed()
    }
}
