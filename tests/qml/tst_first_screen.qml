import QtQuick

WindowTest {
    name: "FirstScreen"

    function test_startingACommunity() {
        launch("");
        click(named("start"));
        type("Tea Club");
        keyClick(Qt.Key_Tab);
        type("Kit Marlow");
        keyClick(Qt.Key_Tab);
        const suggested = named("handle").text;
        verify(suggested.startsWith("kit"), suggested);
        retype("no spaces");
        keyClick(Qt.Key_Return);
        named("refusal");
        compare(named("community").text, "Tea Club");

        retype("kit");
        press("Start");
        waitForMember("kit");
        compare(window.title, "Tea Club — Belfry");
        see("Kit Marlow", named("me"));
        see("general");
    }

    function test_theSampleIsMarkedAndCanBeLeft() {
        launch("");
        click(named("sample"));
        see("A made-up sample");
        verify(session.status.unread > 0);
        compare(window.title, `(${session.status.unread}) Hilltop Stargazers — Belfry`);
        compare(named("badge", named("inboxPlace")).count, session.status.unread);
        press("Leave");
        see("Welcome to Belfry");
        compare(window.title, "Belfry");
    }

    function test_importingADump() {
        const dump = rig.makeDump();
        launch("");
        click(named("import"));
        press("Stack Exchange");
        click(named("location").input);
        type(`${dump}-missing`);
        keyClick(Qt.Key_Return);
        named("error");

        click(named("location").input);
        retype(dump);
        press("Preview");
        see("Found 2 posts");
        click(named("load"));
        click(named("continue"));
        see("And who are you?");
        type("Kit");
        keyClick(Qt.Key_Return);
        waitForMember("kit");

        press("Follow", rowWith("green-tea"));
        click(rowWith("Why is it bitter & dark?"));
        const thread = named("replies");
        see("I use boiling water.", thread);
        see("Source · CC BY-SA 3.0", thread);
    }

    function test_readingFeedsAlone() {
        const address = rig.publish("/feed", "<rss><channel><title>Tea News</title><item><title>Oolong is in</title></item></channel></rss>");
        launch("");
        click(named("feeds"));
        type(address);
        keyClick(Qt.Key_Tab);
        type("Kit");
        keyClick(Qt.Key_Return);
        waitForMember("kit");
        see("Oolong is in");
        compare(window.title, "My feeds — Belfry");

        click(named("communityMenu"));
        click(named("addFeed"));
        type(`${address}-late`);
        keyClick(Qt.Key_Return);
        see("HTTP 404", named("feedError"));
        rig.publish("/feed-late", "<rss><channel><item><title>Sencha too</title></item></channel></rss>");
        click(named("channelFeeds"));
        press("Fetch now");
        see("Sencha too");
        seeNo("HTTP 404"); // the feed's row is made anew when that changes
        click(named("channelFeeds"));
        click(named("removeFeed"));
        see("its posts stay");
    }

    function test_aDamagedFileIsReportedAndCanBeTriedAgain() {
        rig.makeDamagedCommunity();
        launch("");
        see("This community did not open");
        see("damaged");
        rig.removeDamagedCommunity();
        press("Try again");
        see("Welcome to Belfry");
    }
}
