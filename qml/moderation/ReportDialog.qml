import QtQuick
import Belfry

FormDialog {
    id: dialog

    required property ModerationActions moderating
    required property string subject
    // "post", "reply" or "message".
    required property string kind
    required property bool isPrivate

    title: kind === "message" ? qsTr("Report this message") : kind === "reply" ? qsTr("Report this reply") : qsTr("Report this post")
    action: qsTr("Report")
    onAboutToShow: {
        reason.text = "";
        reason.input.forceActiveFocus();
    }
    onConfirmed: moderating.report(kind, subject, reason.text)

    FormField {
        id: reason

        label: qsTr("What is wrong with it?")
        help: dialog.isPrivate ? qsTr("The moderators and the admin will see this one text, your reason and your name.")
            : qsTr("Only the moderators and the admin will see your report and your name.")
        onAccepted: dialog.confirmed()
    }
}
