import QtQuick
import QtQuick.Layouts
import Belfry

// Who one is in a served community: a new member, one whom the invitation names, or one with a password.
ColumnLayout {
    id: fields

    required property Workspace workspace
    readonly property Joiner joiner: workspace.joinFlow.joiner
    property bool registers: false
    readonly property bool isNewMember: registers && joiner.claims === ""
    readonly property string fixedHandle: registers ? joiner.claims : joiner.returning
    readonly property string handle: isNewMember ? newcomer.handle : fixedHandle || known.text.trim().replace(/^@/, "")
    readonly property bool complete: handle !== "" && password.text !== ""

    function begin() {
        choose(joiner.canRegister && (joiner.invited || joiner.returning === ""));
    }

    function choose(asNew: bool) {
        registers = asNew;
        if (isNewMember) {
            newcomer.begin();
        } else {
            (fixedHandle ? password : known).input.forceActiveFocus();
        }
    }

    function submit() {
        if (complete) {
            registers ? joiner.registerAs(handle, isNewMember ? newcomer.name : "", password.text) : joiner.signIn(handle, password.text);
        }
    }

    spacing: 4 * Theme.grid

    MemberFields {
        id: newcomer

        visible: fields.isNewMember
        workspace: fields.workspace
        onAccepted: password.input.forceActiveFocus()
    }
    FormField {
        id: known

        objectName: "knownHandle"
        visible: !fields.isNewMember && fields.fixedHandle === ""
        label: qsTr("Handle")
        onAccepted: password.input.forceActiveFocus()
    }
    FormField {
        id: password

        objectName: "password"
        label: fields.fixedHandle === "" ? qsTr("Password")
            : (fields.registers ? qsTr("Choose a password for @%1") : qsTr("Password of @%1")).arg(fields.fixedHandle)
        help: fields.registers ? qsTr("At least 8 characters. You need it to add another device.")
            : fields.joiner.returning ? qsTr("If you have forgotten it, ask the admin for a link that resets it.") : ""
        secret: true
        onAccepted: fields.submit()
    }
    TextLink {
        objectName: "otherWay"
        visible: fields.joiner.canRegister
        text: !fields.registers ? qsTr("Join as a new member instead") : qsTr("I already have an account here")
        ink: Theme.accent
        size: Theme.smallSize
        onClicked: fields.choose(!fields.registers)
    }
}
