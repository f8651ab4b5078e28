pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// One's account on the server of a joined community.
Column {
    id: settings

    required property Session session
    required property Workspace workspace
    readonly property real innerWidth: width - 2 * padding
    readonly property string handle: session.status.me.handle
    property string news

    function refresh() {
        if (visible) {
            devices.send("device.list", {});
            mail.refresh();
        }
    }

    padding: 2 * Theme.grid
    spacing: 3 * Theme.grid
    onVisibleChanged: {
        news = "";
        refresh();
    }

    ServerRequest {
        id: devices

        session: settings.session
    }
    ServerRequest {
        id: revocation

        session: settings.session
        onAnswered: settings.refresh()
    }
    ServerRequest {
        id: deletion

        session: settings.session
        onChanged: deleting.error = error
        onAnswered: settings.workspace.removeCurrent(qsTr("Your account has been deleted"))
    }
        MailSettings {
        id: mail

        width: settings.innerWidth
        session: settings.session
    }
    Label {
        text: qsTr("Devices signed in as @%1").arg(settings.handle)
        font.weight: Font.DemiBold
    }
    Repeater {
        model: devices.items

        RowLayout {
            id: device

            required property var modelData

            objectName: "device"
            width: settings.innerWidth

            Explained {
                text: Format.dotted([device.modelData.name ?? qsTr("A device"), device.modelData.current ? qsTr("this device") : ""])
                help: qsTr("Signed in %1").arg(Format.moment(new Date(device.modelData.created)))
            }
            Button {
                small: true
                text: qsTr("Sign out")
                onClicked: revocation.send("device.revoke", { device: device.modelData.id })
            }
        }
    }
    ErrorNote {
        width: settings.innerWidth
        text: devices.error || revocation.error
    }
    Rule {
        width: settings.innerWidth
    }
    Flow {
        width: settings.innerWidth
        spacing: 2 * Theme.grid

        Button {
            text: qsTr("Change password…")
            onClicked: changing.open()
        }
        Button {
            text: qsTr("Delete my account…")
            onClicked: deleting.open()
        }
    }
    Paragraph {
        width: settings.innerWidth
        text: settings.news
        color: Theme.accent
    }

    PasswordDialog {
        id: changing

        community: settings.workspace.current
        onAccepted: {
            settings.news = qsTr("Your password has been changed.");
            settings.refresh();
        }
    }

    Dialog {
        id: deleting

        title: qsTr("Delete your account?")
        action: qsTr("Delete")
        dangerous: true
        onAboutToShow: confirmation.text = ""
        onOpened: confirmation.input.forceActiveFocus()
        onConfirmed: deletion.send("account.delete", { confirm: confirmation.text.trim() })

        Paragraph {
            text: qsTr("Your profile, posts, replies, messages, likes and follows are deleted for everyone. What others wrote stays. This cannot be undone.")
            color: Theme.quiet
        }
        FormField {
            id: confirmation

            label: qsTr("Type your handle, %1, to confirm").arg(settings.handle)
            onAccepted: deleting.confirmed()
        }
    }
}
