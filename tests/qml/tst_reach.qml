import QtQuick

// Where a post goes, and how members learn of it.
WindowTest {
    name: "Reach"

    function makeChannels() {
        rig.makeCommunity();
        for (const name of ["general", "pots", "notices"]) {
            rig.send("ada", "channel.create", { name: name });
            rig.send("kit", "follow.set", { channel: name, on: true });
        }
        rig.send("ada", "channel.edit", { channel: "notices", staff_only: true });
    }

    function waitForDestination(name: string) {
        until(() => named("destination").text === name, `#${name} to be chosen`);
    }

    function placeOf(channel: string): var {
        return until(() => all(item => item.hasNews !== undefined && item.text === channel)[0], `#${channel} in the sidebar`);
    }

    function test_aNewPostGoesWhereItIsRead_data(): var {
        return [{ tag: "/home", chosen: "general" }, { tag: "/channels/pots", chosen: "pots" }, { tag: "/channels/notices", chosen: "general" }];
    }

    function test_aNewPostGoesWhereItIsRead(row: var) {
        makeChannels();
        launch("kit");
        go(row.tag);
        go("/new");
        waitForDestination(row.chosen);
        see(`of #${row.chosen}, and to yours`, named("audience"));
    }

    function test_aLeftoverDraftSaysWhereItGoes() {
        makeChannels();
        launch("kit");
        go("/channels/pots");
        go("/new");
        waitForDestination("pots");
        type("Half a thought");
        go("/channels/general");
        go("/new");
        see("It will not go to #general.");
        waitForDestination("pots");
        press("Post it there");
        click(named("send"));
        until(() => rig.send("kit", "post.list", { channel: "general" }).items.length === 1, "the post");
    }

        function test_aChannelThatIsOpenToTheWorldSaysSo() {
        makeChannels();
        launch("ada");
        go("/channels/pots");
        click(named("editChannel"));
        click(named("publish"));
        press("Open it");
        see("Close it to the world");
        press("Cancel");
        go("/new");
        see("anyone on the web can read it", named("audience"));
    }

    function test_everyoneIsCountedBeforeItIsSent() {
        makeChannels();
        launch("ada");
        go("/new");
        type("Hello @everyone !");
        see("3", named("everyone"));
        click(named("send"));
        until(() => rig.send("max", "inbox.counts", {}).by_type.mention === 1, "the mention");
    }

    function test_theSidebarMarksAChannelUntilItIsRead() {
        makeChannels();
        launch("kit");
        post("lee", { body: "A pot", channel: "pots" });
        post("lee", { body: "Hello", channel: "general" });
        until(() => placeOf("pots").hasNews && placeOf("general").hasNews, "the marks");
        verify(!placeOf("notices").hasNews);
        click(placeOf("pots"));
        until(() => !placeOf("pots").hasNews, "#pots to be read");
        mouseClick(placeOf("general"), 20, 10, Qt.RightButton);
        press("Mark as read");
        until(() => !placeOf("general").hasNews, "#general to be read");
    }

    function test_aNamesakeOfTheAdminIsToldApart() {
        rig.makeCommunity();
        rig.send("ada", "member.edit", { name: "Ada" });
        rig.send("lee", "member.edit", { name: "Ada" });
        post("ada", { title: "Dues", body: "From the admin" });
        post("lee", { title: "Pay me", body: "From another" });
        launch("kit");
        go("/topics");
        see("@lee", rowWith("Pay me"));
        compare(allNamed("staffBadge", rowWith("Pay me")), []);
        named("staffBadge", rowWith("Dues"));
    }
}
