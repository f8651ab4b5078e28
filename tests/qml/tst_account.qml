import QtQuick

SyncTest {
    name: "Account"

    function openAccount() {
        workspace.showSettings();
        press("Account", named("settings"));
    }

    function test_changingThePasswordLeavesOneDevice() {
        rig.makeCommunity();
        launchJoined("kit");
        rig.tamper("INSERT INTO devices (seq, uuid, member, name, token_hash, created, last_seen) "
            + "SELECT 0, 'other', member, 'Laptop', 'other', created, last_seen FROM devices");
        openAccount();
        until(() => allNamed("device").length === 2, "both devices");
        press("Change password…");
        until(() => named("password").input.activeFocus, "the password field");
        type(password);
        keyClick(Qt.Key_Tab);
        type("another long one");
        keyClick(Qt.Key_Return);
        waitForMember("kit");
        waitForStatus("Up to date");
        openAccount();
        until(() => allNamed("device").length === 1, "one device");
        press("Sign out");
        waitForStatus("Sign in again");
    }

    function test_deletingTheAccount() {
        rig.makeCommunity();
        launchJoined("kit");
        openAccount();
        press("Delete my account…");
        click(named("confirm"));
        see("confirm with your handle");
        type("kit");
        click(named("confirm"));
        until(() => rig.send("ada", "member.get", { member: "kit" }).departed, "the deletion");
    }
}
