import QtQuick

// What the tests of joined communities share.
WindowTest {
    readonly property string password: "a long password"

    function invitation(claims: var): string {
        return rig.send("ada", "invitation.create", claims ? { member: claims } : {}).link;
    }

    function enterAddress(address: string) {
        click(named("join"));
        named("address").text = address;
        keyClick(Qt.Key_Return);
    }

    function enterPassword(text: string) {
        until(() => named("password").input.activeFocus, "the password field");
        retype(text);
        keyClick(Qt.Key_Return);
    }

    function waitForStatus(words: string) {
        until(() => allNamed("syncStatus")[0]?.text === words, `the status "${words}"`);
    }

    // From the first screen, as a member of the served community.
    function claim(handle: string) {
        enterAddress(invitation(handle));
        enterPassword(password);
        waitForMember(handle);
        waitForStatus("Up to date");
    }

    function launchJoined(handle: string) {
        rig.serveCommunity("invite");
        launch("");
        claim(handle);
    }

    function toggleWorkOffline() {
        click(named("syncStatus"));
        click(named("workOffline"));
    }

    function chooseInCommunityMenu(text: string) {
        click(named("communityMenu"));
        press(text);
    }

    function replyWith(text: string) {
        click(named("body", named("replyEditor")));
        type(text);
        click(named("send", named("replyEditor")));
    }

    function servedReplies(post: string): var {
        return rig.send("ada", "reply.list", { post: post }).items.map(item => item.body);
    }
}
