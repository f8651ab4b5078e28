import QtQuick

WindowTest {
    name: "Writing"

    function openThreadBy(author: string): string {
        rig.makeCommunity();
        const id = post(author, { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        go(`/topics/${id}`);
        see("Clay or iron?", named("replies"));
        return id;
    }

    function test_aPostWithPreview() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        launch("kit");
        keyClick(Qt.Key_N, Qt.ControlModifier);
        verify(!named("send").enabled);
        type("It is **very** hot");
        click(named("title"));
        type("Kettle");
        click(named("destination"));
        click(rowWith("pots", named("destinations")));
        press("Preview");
        see("It is very hot", named("preview"));
        press("Keep writing");
        type("!");
        keyClick(Qt.Key_Return, Qt.ControlModifier);

        see("It is very hot!", named("replies"));
        const saved = rig.send("", "post.get", { post: session.navigator.subject });
        compare([saved.title, saved.body, saved.channel], ["Kettle", "It is **very** hot!", "pots"]);
    }

    function test_replyingFollowsTheThread_data(): var {
        return [{ tag: "ticked", follows: true }, { tag: "unticked", follows: false }];
    }

    function test_replyingFollowsTheThread(row: var) {
        const id = openThreadBy("lee");
        verify(named("followThread").checked);
        if (!row.follows) {
            click(named("followThread"));
        }
        click(named("body"));
        type("Iron lasts.");
        click(named("send"));
        rowWith("Iron lasts.", named("replies"));
        until(() => named("body").text === "", "the composer to empty");
        until(() => named("watch").iconName === (row.follows ? "bell-on" : "bell"), "the bell");

        reply("max", id, "It rusts.");
        compare(rig.send("kit", "inbox.list", {}).items.length, row.follows ? 1 : 0);
    }

    function test_editingAndDeletingAPost() {
        openThreadBy("kit");
        const thread = named("replies");
        click(named("postMenu"));
        press("Edit");
        compare(named("title", thread).text, "Which pot?");
        retype("Never mind");
        press("Cancel");
        see("Clay or iron?", thread);

        click(named("postMenu"));
        press("Edit");
        type(" Or glass?");
        press("Save");
        see("edited", thread);
        see("Clay or iron? Or glass?", named("posts"));

        click(named("postMenu"));
        press("Delete…");
        see("Delete this post?");
        keyClick(Qt.Key_Escape);
        seeNo("Delete this post?");
        compare(rig.send("", "post.list", {}).items.length, 1);

        click(named("postMenu"));
        press("Delete…");
        click(named("confirm"));
        named("gone");
        seeNo("Which pot?");
    }

    function test_editingAndDeletingAReply() {
        const id = openThreadBy("lee");
        reply("kit", id, "Iron");
        const card = rowWith("Iron", named("replies"));
        click(named("more", card));
        press("Edit");
        type(" lasts.");
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        see("edited", card);
        see("Iron lasts.", card);

        click(named("more", card));
        press("Delete…");
        click(named("confirm"));
        see("No replies yet");
    }

    function test_othersWritingCannotBeEditedOrDeleted() {
        openThreadBy("lee");
        click(named("postMenu"));
        see("Copy text");
        compare(allNamed("edit").length + allNamed("delete").length, 0);
    }

    function test_anErrorKeepsTheText() {
        rig.makeCommunity();
        rig.send("lee", "block.set", { member: "kit", on: true });
        launch("kit");
        go("/messages/lee");
        type("Tea at five?");
        keyClick(Qt.Key_Return);
        const editor = named("messageEditor");
        named("error", editor);
        compare(named("body", editor).text, "Tea at five?");

        rig.send("lee", "block.set", { member: "kit", on: false });
        keyClick(Qt.Key_Return);
        see("Tea at five?", named("messages"));
        until(() => named("body", editor).text === "", "the composer to empty");
        compare(allNamed("error").length, 0);
    }

    function test_aDraftAndItsTargetSurviveARestart() {
        reply("max", openThreadBy("lee"), "Glass.");
        click(named("answer", rowWith("Glass.", named("replies"))));
        type("It brea");
        quit();
        launch("kit");
        see("Replying to max");
        compare(named("body").text, "It brea");
    }
}
