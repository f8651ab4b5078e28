import QtQuick
import Belfry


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
        see("this device");
        press("Change password…");
        until(() => named("password").input.activeFocus, "the password field");
        type(password);
        keyClick(Qt.Key_Return);
        type("another long one");
        keyClick(Qt.Key_Return);
        seeNo("Current password");
        waitForStatus("Up to date");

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
        see("is gone too");
        compare(workspace.stage, Workspace.Welcome);
    }

    function test_leavingKeepsTheAccount() {
        rig.makeCommunity();
        launchJoined("kit");
        chooseInCommunityMenu("Leave…");
        see("Your account and your posts stay");
        click(named("confirm"));
        named("join");
        verify(!rig.send("ada", "member.get", { member: "kit" }).departed);
        quit();
        launch("");
        compare(workspace.stage, Workspace.Welcome);
    }
}
