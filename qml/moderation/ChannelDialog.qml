import QtQuick
import QtQuick.Layouts
import Belfry

FormDialog {
    id: dialog

    required property Session session
    required property channelRow channel
    // As it was when the form was filled in.
    property channelRow original

    signal deleted

    actions: session.actions
    title: qsTr("Edit channel")
    action: qsTr("Save")
    onAboutToShow: {
        original = channel;
        name.text = channel.name;
        description.text = channel.description;
        newcomers.checked = channel.forNewcomers;
        staffOnly.checked = channel.staffOnly;
        archived.checked = channel.archived;
        name.input.forceActiveFocus();
    }
    onConfirmed: moderating.editChannel(original, name.text, description.text, archived.checked, staffOnly.checked, newcomers.checked)

    FormField {
        id: name

        label: qsTr("Name")
        help: qsTr("Links to its old name will keep working.")
        onAccepted: dialog.confirmed()
    }
    FormField {
        id: description

        objectName: "description"
        label: qsTr("What it is for")
        onAccepted: dialog.confirmed()
    }
    ColumnLayout {
        spacing: 0

        CheckBox {
            id: newcomers

            Layout.fillWidth: true
            visible: !dialog.channel.isPrivate
            text: qsTr("New members follow it")
        }
        CheckBox {
            id: staffOnly

            Layout.fillWidth: true
            text: qsTr("Only moderators can post, but anyone can reply")
        }
        CheckBox {
            id: archived

            Layout.fillWidth: true
            text: qsTr("Archived, so nobody can post or reply")
        }
    }
        Button {
        objectName: "publish"
        visible: !dialog.channel.isPrivate && dialog.session.status.me.isAdmin
        small: true
        iconName: "compass"
        text: dialog.channel.published ? qsTr("Close it to the world") : qsTr("Open it to the world…")
        onClicked: dialog.channel.published ? moderating.publish(dialog.channel.name, false) : publishing.open()

        ConfirmDialog {
            id: publishing

            title: qsTr("Let anyone read #%1?").arg(dialog.channel.name)
            text: qsTr("Anyone who can reach the server can then read its posts, replies and files in a browser, with their authors’ names. That includes everything that is already there.")
            action: qsTr("Open it")
            onConfirmed: moderating.publish(dialog.channel.name, true)
        }
    }
    RowLayout {
        Button {
            objectName: "makePrivate"
            visible: !dialog.channel.isPrivate
            small: true
            iconName: "lock"
            text: qsTr("Make private…")
            onClicked: audience.findForMakingPrivate(dialog.channel.name)
        }
        Button {
            objectName: "deleteChannel"
            small: true
            iconName: "trash"
            text: qsTr("Delete…")
            onClicked: deleting.open()
        }
        ModerationActions {
            id: moderating

            session: dialog.session
        }
        AudienceChange {
            id: audience

            session: dialog.session
            onFound: makingPrivate.open()
        }
        ConfirmDialog {
            id: makingPrivate

            title: qsTr("Make #%1 private for good?").arg(dialog.channel.name)
            text: audience.text
            action: qsTr("Make private")
            onConfirmed: {
                moderating.makePrivate(dialog.channel.name, audience.readers);
                dialog.close();
            }
        }
        DeleteChannelDialog {
            id: deleting

            session: dialog.session
            channel: dialog.channel.name
            posts: dialog.channel.posts
            onConfirmed: {
                dialog.close();
                dialog.deleted();
            }
        }
    }
}
