import QtQuick
import QtQuick.Layouts
import Belfry

// Under a thread: whom the reply answers, its text, and whether to follow the thread from here on.
ColumnLayout {
    id: box

    required property Session session
    required property string postId
    // Its author and its followers hear of replies already.
    required property bool offersFollow
    readonly property alias composer: composer

    signal sent(string id)

    function takeFocus() {
        editor.takeFocus();
    }

    function answer(reply: string, name: string) {
        composer.replyTo = reply;
        composer.replyToName = name;
        takeFocus();
    }

    // Adds to what has been written. The first quote also says whom the reply answers.
    function quote(reply: string, name: string, text: string) {
        const written = composer.body.trim();
        const lines = text.trim().split(/\r?\n|[\u2028\u2029]/).map(line => `> ${line}`.trim());
        composer.body = `${written ? written + "\n\n" : ""}${lines.join("\n")}\n\n`;
        written ? takeFocus() : answer(reply, reply ? name : "");
    }

    spacing: Theme.grid

    Composer {
        id: composer

        session: box.session
        kind: Composer.NewReply
        subject: box.postId
        onSent: id => box.sent(id)
    }
    AnswerNote {
        visible: composer.replyTo !== ""
        name: composer.replyToName
        cancelText: qsTr("Reply to the post instead")
        onCancelled: box.answer("", "")
    }
    Editor {
        id: editor

        objectName: "replyEditor"
        Layout.fillWidth: true
        composer: composer
        navigator: box.session.navigator
        hint: qsTr("Write a reply…")
        action: qsTr("Reply")

        CheckBox {
            objectName: "followThread"
            visible: box.offersFollow
            text: qsTr("Follow thread")
            tip: qsTr("Get notified of later replies")
            checked: composer.followsThread
            onToggled: composer.followsThread = checked
        }
    }
}
