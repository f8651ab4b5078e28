import QtQuick
import Belfry

WindowTest {
    name: "Language"

    function test_switchingIsLiveAndKept() {
        rig.makeCommunity();
        const id = post("ada", { body: "Clay or iron?" });
        rig.send("kit", "like.set", { post: id, on: true });
        launch("ada");
        go("/inbox");
        see("liked your post");

        workspace.preferences.language.choice = Language.Chinese;
        see("收件箱", named("inboxPlace"));
        see("赞了你的帖子"); // a row that was made in C++
        compare(Qt.locale().name, "zh_CN");
        compare(Qt.uiLanguage, "zh_CN");
        compare(qsTranslate("QPlatformTheme", "Cancel"), "取消");

        quit();
        launch("ada");
        see("收件箱", named("inboxPlace"));
        workspace.preferences.language.choice = Language.English;
        see("Inbox", named("inboxPlace"));
        see("liked your post");
        compare(Qt.locale().name, "en_US");
    }

    function test_englishHasItsPlurals() {
        launch("");
        const headline = count => qsTranslate("belfry::InboxRow", "%1, %2 and %n other(s)", "", count);
        compare([headline(1), headline(2)], ["%1, %2 and 1 other", "%1, %2 and 2 others"]);
    }
}
