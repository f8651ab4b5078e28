import QtQuick
import Belfry

WindowTest {
    name: "Letters"

    function test_aWholeVisitByLetters_data(): var {
        return [{ tag: "three panes", width: 1280 }, { tag: "one pane", width: 480 }];
    }

    function test_aWholeVisitByLetters(look: var) {
        rig.makeCommunity();
        const id = post("kit", { title: "Which pot?", body: "Clay or iron?" });
        post("kit", { title: "Which cup?", body: "Thin or thick?" });
        const first = reply("lee", id, "Clay,\nof course.");
        reply("max", id, "Iron.");
        launch("kit");
        resize(look.width);
        rowWith("Which pot?");
        waitForLists();
        type("jjkjlb");
        until(() => rowWith("Which pot?").row.bookmarked, "the bookmark");
        verify(rowWith("Which pot?").row.liked && !rowWith("Which cup?").row.liked);

        keyClick(Qt.Key_Return);
        see("Iron.", named("replies"));
        waitForLists();
        keyClick(Qt.Key_F6);
        type("jl");
        until(() => rig.send("kit", "reply.get", { reply: first }).likes === 1, "the like");
        type("q");
        type("just like that?");
        compare(named("body").text, "> Clay,\n> of course.\n\njust like that?");
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        compare(rowWith("just like that?", named("replies")).row.replyTo, first);

        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_Home);
        type("kkl");
        until(() => rig.send("kit", "post.get", { post: id }).likes === 0, "the post’s like to go");
        type("r");
        verify(named("body").activeFocus);
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_Escape);
        compare(session.navigator.detail, Navigator.Nothing);
        type("n");
        verify(named("body", named("postEditor")).activeFocus);
        compare(named("body").text, "");
    }

    function test_repostingWithAComment() {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        keyClick(Qt.Key_2, Qt.ControlModifier);
        rowWith("Which pot?");
        waitForLists();
        type("jq");
        see("Clay or iron?", named("quoted"));
        type("Good question");
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        see("Which pot?", named("quoted", named("replies")));
        compare(rig.send("lee", "inbox.counts", {}).by_type.repost, 1);

        go("/home");
        rig.send("lee", "post.edit", { post: id, body: "Or glass?" });
        see("Or glass?", rowWith("Good question", named("posts")));
        rig.send("lee", "post.delete", { post: id });
        see("The quoted post is not available.", named("posts"));
    }

    function test_theListOfKeys() {
        rig.makeCommunity();
        launch("kit");
        type("?");
        see("Next or previous post");
        type("n");
        keyClick(Qt.Key_Escape);
        seeNo("Next or previous post");
        compare(session.navigator.detail, Navigator.Nothing);
    }
}
