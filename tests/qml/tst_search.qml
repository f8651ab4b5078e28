import QtQuick

WindowTest {
    name: "Search"

    function search(text: string) {
        keyClick(Qt.Key_K, Qt.ControlModifier);
        until(() => named("searchField").activeFocus, "the search field");
        type(text);
    }

    function test_aReplyIsFoundAndOpened() {
        rig.makeCommunity();
        const id = post("ada", { title: "Which pot?", body: "Clay or iron?" });
        for (let count = 0; count < 30; ++count) {
            reply("lee", id, `Reply ${count}`);
        }
        const found = reply("max", id, "A théière, of course");
        launch("kit");
        search("from:max THEIE");
        keyClick(Qt.Key_Return);
        see("A théière, of course", named("replies"));
        compare([session.navigator.subject, session.navigator.reply], [id, found]);
    }

    function test_jumping() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        launch("kit");
        search("lee");
        keyClick(Qt.Key_Return);
        until(() => session.navigator.subject === "lee", "the profile");
        search("pot");
        waitForLists(); // or the row may be one for "po", which is about to go
        click(rowWith("pots", named("searchResults")));
        until(() => session.navigator.channel === "pots", "the channel");
    }

    function test_resultsFollowEditsAndDeletes() {
        rig.makeCommunity();
        const id = post("ada", { body: "A kettle" });
        launch("kit");
        search("kettle \"(*");
        see("kettle", named("searchResults"));
        rig.send("ada", "post.edit", { post: id, body: "A copper kettle" });
        see("copper", named("searchResults"));
        rig.send("ada", "post.delete", { post: id });
        see("Nothing found");
    }
}
