import QtQuick
import QtQuick.Layouts
import Belfry

Sheet {
    id: page

    readonly property Joiner joiner: workspace.joinFlow.joiner

    function lookUp() {
        if (address.text.trim() !== "") {
            joiner.lookUp(address.text);
        }
    }

    function goBack() {
        if (joiner.step !== Joiner.Where) {
            joiner.cancel();
        } else if (workspace.joinFlow.invitation !== "" && workspace.hasOthers) {
            workspace.leave();
        } else {
            workspace.open();
        }
    }

    function beginStep() {
        if (joiner.step === Joiner.Who) {
            account.begin();
        } else if (joiner.step === Joiner.Where) {
            address.text = address.text || workspace.joinFlow.invitation || joiner.link;
            address.input.cursorPosition = 0; // the host is what to check
            address.input.forceActiveFocus();
        }
    }

    title: joiner.step === Joiner.Who ? joiner.communityName : joiner.step === Joiner.Warning ? qsTr("This is not encrypted")
        : joiner.returning ? qsTr("Sign in again") : qsTr("Join a community")
    text: joiner.step === Joiner.Warning ? qsTr("Anyone on the network between you and %1 could read your password and everything you sync. Ask its admin for an encrypted invitation.").arg(joiner.host)
        : joiner.returning ? qsTr("Everything you wrote is still here, and will be sent once you sign in.")
        : joiner.step === Joiner.Who ? qsTr("Hosted at %1. You will get your own copy, so it also works offline.").arg(joiner.host)
        : workspace.joinFlow.invitation ? qsTr("You opened this invitation. Belfry does not contact its server until you continue.")
        : qsTr("Paste your invitation, or the address of a community where you already have an account.")
    Component.onCompleted: beginStep()

    Connections {
        function onStepChanged() {
            page.beginStep();
        }

        target: page.joiner
    }
    FormField {
        id: address

        objectName: "address"
        visible: page.joiner.step === Joiner.Where
        label: qsTr("Invitation or address")
        hint: "belfry://…"
        onAccepted: page.lookUp()
    }
    AccountFields {
        id: account

        visible: page.joiner.step === Joiner.Who
        workspace: page.workspace
    }
    ErrorNote {
        objectName: "error"
        text: page.joiner.error
    }
    RowLayout {
        spacing: 2 * Theme.grid

        Button {
            visible: page.joiner.step === Joiner.Where
            kind: Button.Primary
            text: page.joiner.busy ? qsTr("Connecting…") : qsTr("Continue")
            enabled: address.text.trim() !== "" && !page.joiner.busy
            onClicked: page.lookUp()
        }
        Button {
            visible: page.joiner.step === Joiner.Warning
            kind: Button.Danger
            text: qsTr("Connect anyway")
            enabled: !page.joiner.busy
            onClicked: page.joiner.acceptRisk()
        }
        Button {
            objectName: "enter"
            visible: page.joiner.step === Joiner.Who
            kind: Button.Primary
            text: page.joiner.busy ? qsTr("One moment…") : account.registers ? qsTr("Join") : qsTr("Sign in")
            enabled: account.complete && !page.joiner.busy
            onClicked: account.submit()
        }
        Button {
            text: page.joiner.step === Joiner.Where ? qsTr("Back") : qsTr("Other address")
            onClicked: page.goBack()
        }
        Button {
            visible: page.joiner.step === Joiner.Who && page.joiner.returning !== ""
            kind: Button.Quiet
            text: qsTr("Later")
            onClicked: page.workspace.open()
        }
    }
}
