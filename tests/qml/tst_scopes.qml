import QtQuick

SyncTest {
    name: "Scopes"

    function choose(menu: string, item: string, scope: var) {
        click(named(menu, scope));
        press(item);
    }

    function pick(handle: string) {
        until(() => named("filter").activeFocus, "the filter");
        type(handle);
        seeNo("@ada", named("filter").parent);
        waitForLists();
        click(rowWith(`@${handle}`, named("filter").parent));
    }

    function addToCommittee(by: string, member: string) {
        rig.send(by, "membership.set", { channel: "committee", member: member, on: true });
    }

    function say(text: string) {
        click(named("body", named("messageEditor")));
        type(text);
        keyClick(Qt.Key_Return);
        rowWith(text, named("messages"));
    }

    function test_aCommitteeIsMadeWrittenInOfflineAndLeft() {
        rig.makeCommunity();
        launchJoined("kit");
        toggleWorkOffline();
        go("/channels");
        press("New channel");
        type("committee");
        click(named("private"));
        click(named("confirm"));
        click(rowWith("1 member"));
        click(named("channelMembers"));
        click(named("addMember"));
        pick("lee");
        see("@lee", named("insiders"));
        press("Close");

        go("/new");
        see("Only the 2 members of #committee can read it.");
        type("Ask @max now");
        see("so they will not be notified: @max");
        click(named("addOutsiders"));
        seeNo("Not in this channel");
        click(named("send"));
        named("privateMark", rowWith("Ask @max now", named("posts")));
        compare(allNamed("repost"), []);

        toggleWorkOffline();
        waitForStatus("Up to date");
        until(() => rig.send("max", "inbox.counts", {}).total === 1, "the mention");
        compare(rig.send("ada", "post.list", {}).items, []);

        click(named("channelMembers"));
        click(named("leave"));
        press("Leave");
        seeNo("Ask @max now");
        seeNo("committee");
        until(() => rig.send("lee", "channel.get", { channel: "committee" }).members === 2, "the server to know");
    }

    function test_beingAddedBringsTheHistory() {
        rig.makeCommunity();
        launchJoined("kit");
        rig.send("lee", "channel.create", { name: "committee", private: true });
        post("lee", { body: "Minutes", channel: "committee" });
        addToCommittee("lee", "kit");
        press("committee");
        rowWith("Minutes", named("posts"));
        rig.send("lee", "membership.set", { channel: "committee", member: "kit", on: false });
        seeNo("Minutes");
    }

    function test_theStaffAreToldWhoGainsOrLoses() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "committee", private: true });
        rig.send("ada", "channel.create", { name: "pots" });
        rig.send("max", "follow.set", { channel: "pots", on: true });
        addToCommittee("ada", "kit");
        const id = post("lee", { body: "Clay" });
        launch("ada");
        go(`/topics/${id}`);
        choose("postMenu", "Move…");
        click(rowWith("committee", named("destinations")));
        see("Only these members will be able to read it: ada, kit.");
        press("Move");
        named("privateMark");

        go("/channels/pots");
        choose("editChannel", "Make private…");
        see("Only these members will be able to read it: ada, max.");
        press("Make private");
        see("2 members");

        go("/channels/committee");
        see("#committee");
        choose("editChannel", "Delete…");
        see("Its 1 post will be deleted");
        press("Move its posts instead…");
        click(rowWith("pots", named("destinations")));
        see("These members will gain access: max. These members will lose access: kit.");
        press("Delete");
        until(() => rig.send("max", "post.list", {}).items.length === 1, "the move");
    }

    function test_theAdminSeesOnlyNamesAndSizes() {
        rig.makeCommunity();
        rig.send("kit", "channel.create", { name: "committee", private: true });
        addToCommittee("kit", "lee");
        rig.send("lee", "report.create", { post: post("kit", { body: "Rude <b>words</b>", channel: "committee" }) });
        launch("ada");
        go("/moderation");
        see("Rude <b>words</b>", named("report"));
        click(named("privateChannels"));
        see("2 members · 1 post", named("privateChannel"));
        press("Archive");
        see("archived · 2 members");
        press("Delete…");
        press("Delete");
        see("No private channels");
    }

    function test_aGroupReadsLikeAChat() {
        rig.makeCommunity();
        launch("kit");
        go("/messages");
        click(named("newGroup"));
        pick("lee");
        pick("max");
        click(named("confirm"));
        see("3 members");
        const group = session.navigator.subject;
        say("Saturday");
        say("Or Sundy");
        compare(allNamed("messageHeading").length, 1);
        see("Today", named("dayLine"));

        choose("messageMenu", "Edit", rowWith("Or Sundy", named("messages")));
        retype("Or Sunday");
        keyClick(Qt.Key_Return);
        see("edited", named("messages"));

        go("/topics/none");
        seeNo("3 members");
        rig.send("lee", "message.send", { conversation: group, body: "Sunday suits me" });
        go(`/messages/${group}`);
        named("newLine", rowWith("Sunday suits me", named("messages")));
        until(() => rowWith("lee: Sunday suits me", named("placePane")).row.unread === 0, "the list to know that it is read");
        choose("messageMenu", "Reply", rowWith("Sunday suits me", named("messages")));
        say("Good");
        see("lee: Sunday suits me", named("answered"));

        choose("messageMenu", "Delete…", rowWith("Saturday", named("messages")));
        press("Delete");
        seeNo("Saturday");
        choose("conversationMenu", "Archive");
        see("No messages yet");
        click(named("showArchived"));
        see("You: Good");
    }

    function test_aWaitingMessageIsCancelled() {
        rig.makeCommunity();
        launchJoined("kit");
        toggleWorkOffline();
        go("/messages/lee");
        say("Oops");
        choose("messageMenu", "Cancel sending", rowWith("Oops", named("messages")));
        seeNo("Oops");
        toggleWorkOffline();
        waitForStatus("Up to date");
        compare(rig.send("lee", "conversation.list", {}).items, []);
    }

    function test_typingIsShownUntilTheMessageComes() {
        rig.makeCommunity();
        launchJoined("kit");
        go("/messages/lee");
        see("No messages yet");
        rig.typeAs("lee", rig.send("lee", "conversation.get", { member: "kit" }).id);
        see("lee is typing…");
        rig.send("lee", "message.send", { to: "kit", body: "Hello" });
        seeNo("lee is typing…");
    }
}
