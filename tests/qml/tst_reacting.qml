import QtQuick

WindowTest {
    name: "Reacting"

    function launchWithTopic(): string {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        go("/topics");
        return id;
    }

    function test_aLikeShowsInListAndThread() {
        go(`/topics/${launchWithTopic()}`);
        see("Clay or iron?", named("replies"));
        const inList = named("like", rowWith("Which pot?"));
        const inThread = named("like", named("replies"));
        click(inList);
        until(() => inList.liked && inThread.liked, "the like");
        compare([inList.count, inThread.count], [1, 1]);
        click(inThread);
        until(() => inList.count === 0 && inThread.count === 0, "the like to go");
    }

    function test_aRepostCanBeUndone() {
        const id = launchWithTopic();
        const repost = named("repost", rowWith("Which pot?"));
        click(repost);
        see("Reposted to your followers", named("toast"));
        until(() => repost.count === 1, "the repost");
        click(named("undo"));
        until(() => repost.count === 0, "the repost to go");
        compare(rig.send("", "post.get", { post: id }).reposts, 0);
        compare(allNamed("toast").length, 0);
    }

    function test_followingFillsHome() {
        launchWithTopic();
        go("/home");
        see("Nothing here yet");
        go("/members/lee");
        press("Follow");
        see("Which pot?", named("posts"));
        press("1 follower");
        rowWith("@kit", named("people"));
        press("Following");
        see("Nothing here yet");
        see("You no longer follow @lee", named("toast"));
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        see("Which pot?", named("posts"));
    }

    function test_blockingFoldsReplies() {
        const id = launchWithTopic();
        reply("max", id, "Who cares.");
        reply("ada", id, "Iron lasts.");
        go(`/topics/${id}`);
        click(named("more", rowWith("Who cares.")));
        press("Block @max…");
        click(named("confirm"));
        seeNo("Who cares.");
        see("Iron lasts.");
        click(named("unfold"));
        see("Who cares.");
    }
}
