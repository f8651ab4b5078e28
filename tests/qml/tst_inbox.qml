import QtQuick

WindowTest {
    name: "Inbox"

    function test_likesOfOnePostAreOneRowThatCountsThemAll() {
        rig.makeCommunity();
        const id = post("kit", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        go("/inbox");
        for (const member of ["ada", "lee", "max"]) {
            rig.send(member, "like.set", { post: id, on: true });
        }
        see("<b>max</b>, <b>lee</b> and 1 other");
        compare(named("inbox").count, 1);
        compare(session.status.unread, 3);
        rig.send("ada", "like.set", { post: id, on: false });
        see("<b>max</b> and <b>lee</b> liked your topic");

        named("inbox").forceActiveFocus();
        type("ju");
        until(() => session.status.unread === 0, "both to be read");
        type("m");
        press("Remove…");
        click(named("confirm"));
        see("All quiet");
    }

    function test_anItemMarkedUnreadStaysSoThoughItsThreadWasOpen() {
        rig.makeCommunity();
        reply("lee", post("kit", { body: "Clay or iron?" }), "Clay.");
        launch("kit");
        go("/inbox");
        click(rowWith("Clay.", named("inbox")));
        named("replies");
        until(() => session.status.unread === 0 && rowWith("Clay.", named("inbox")).row.unread === 0, "it to be read");
        type("u");
        until(() => window.title.startsWith("(1)"), "the count");
        see("Nothing open");
    }

    function test_watchingAChannelAndMutingAThread() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        const mine = post("kit", { body: "Clay or iron?" });
        launch("kit");
        go("/channels/pots");
        click(named("watchChannel"));
        see("You will be notified of every post in #pots");
        go(`/topics/${mine}`);
        click(named("postMenu"));
        click(named("mute"));
        named("unmute");
        go("");

        reply("lee", mine, "Unheard.");
        post("lee", { title: "A new kiln", body: "It is hot.", channel: "pots" });
        go("/inbox");
        see("<b>lee</b> posted in <b>#pots</b>");
        compare(named("inbox").count, 1);
    }
}
