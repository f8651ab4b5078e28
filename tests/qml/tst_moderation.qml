import QtQuick

WindowTest {
    name: "Moderation"

    function choose(menu: string, item: string) {
        click(named(menu));
        press(item);
    }

    function test_aReportIsMadeAndDismissed() {
        rig.makeCommunity();
        const id = post("lee", { body: "Buy <b>pots</b>" });
        launch("kit");
        compare(allNamed("moderationPlace"), []);
        go(`/topics/${id}`);
        choose("postMenu", "Report…");
        type("It is <i>spam</i>");
        click(named("confirm"));
        see("Reported to the moderators");
        quit();

        launch("ada");
        click(named("moderationPlace"));
        see("It is <i>spam</i>", named("report"));
        rig.send("max", "report.create", { post: id });
        see("@max reported @lee");
        press("Dismiss");
        seeNo("@max reported @lee");
        press("Open");
        choose("postMenu", "Delete…");
        click(named("confirm"));
        see("No reports");
        click(named("auditLog"));
        see("@ada deleted a post by @lee.");
        see("dismissed a report.");
    }

    function test_pinningLockingAndMoving() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        const id = post("lee", { body: "The rules" });
        post("lee", { body: "Later", channel: "pots" });
        launch("ada");
        go("/channels/pots");
        go(`/topics/${id}`);
        choose("postMenu", "Move…");
        click(rowWith("pots", named("destinations")));
        rowWith("The rules", named("posts"));
        choose("postMenu", "Pin");
        until(() => named("posts").rows.keyAt(0) === id, "it to come first");
        choose("postMenu", "Lock");
        see("pinned · locked", named("posts"));
        named("replyEditor");
        quit();

        launch("kit");
        go(`/topics/${id}`);
        see("This thread is locked.");
        compare(allNamed("replyEditor"), []);
    }

    function test_editingAChannel() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        post("lee", { body: "Clay", channel: "pots" });
        launch("ada");
        go("/channels/pots");
        click(named("editChannel"));
        retype("pans");
        keyClick(Qt.Key_Tab);
        type("For frying");
        press("Archived, so nobody can post or reply");
        click(named("confirm"));
        see("For frying · This channel is archived.");
        see("#pans");
        see("Clay", named("posts"));
    }

    function test_removingAMemberWithWhatTheyWrote() {
        rig.makeCommunity();
        const id = post("kit", { title: "Cheap watches", body: "Buy now" });
        rig.send("lee", "reply.create", { post: id, body: "No, thanks" });
        launch("ada");
        go("/members/kit");
        choose("memberTools", "Remove from the community…");
        click(named("purge"));
        click(named("confirm"));
        see("@kit · removed");
        go(`/topics/${id}`);
        see("This post was deleted. Its replies remain.");
        see("No, thanks");
        seeNo("Cheap watches");
    }

    function test_suspendingAndHandingOver() {
        rig.makeCommunity();
        launch("ada");
        go("/members/kit");
        choose("memberTools", "Suspend");
        see("@kit · suspended");
        choose("memberTools", "Lift the suspension");
        seeNo("@kit · suspended");
        choose("memberTools", "Make the admin…");
        click(named("confirm"));
        see("Admin", named("detailPane"));
        until(() => allNamed("memberTools").length === 0, "the tools to go");
    }
}
