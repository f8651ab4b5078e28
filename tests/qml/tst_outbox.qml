import QtQuick

SyncTest {
    name: "Outbox"

    function test_whatIsWrittenOfflineIsMarkedUntilItIsSent() {
        rig.makeCommunity();
        const id = post("kit", { body: "Clay or iron?" });
        launchJoined("kit");
        toggleWorkOffline();
        waitForStatus("Working offline");
        go("/messages/ada");
        type("Tea at five?");
        keyClick(Qt.Key_Return);
        see("will send when online");
        waitForStatus("Working offline · 1 waiting");
        go(`/topics/${id}`);
        replyWith("Iron");
        see("will send when online", rowWith("Iron", named("replies")));

        quit();
        launch("");
        see("will send when online");
        compare(servedReplies(id), []);
        toggleWorkOffline();
        waitForStatus("Up to date");
        seeNo("will send");
        seeNo("sending");
        compare(servedReplies(id), ["Iron"]);
    }

    function test_itComesBackByItselfWithTheServer() {
        rig.makeCommunity();
        launchJoined("kit");
        rig.stopServer();
        waitForStatus("Offline");
        post("ada", { body: "Hello @kit" });
        rig.startServer();
        waitForStatus("Up to date");
        until(() => window.title.startsWith("(1) "), "the mention");
    }

    function test_whatIsRefusedIsKeptUnderNotSent_data(): var {
        return [{ tag: "wide", width: 1280 }, { tag: "narrow", width: 800 }];
    }

    function test_whatIsRefusedIsKeptUnderNotSent(row: var) {
        const text = "<b>Tea</b> at five?";
        rig.makeCommunity();
        launchJoined("kit");
        resize(row.width);
        rig.send("ada", "block.set", { member: "kit", on: true });
        go("/messages/ada");
        for (const count of [1, 2]) {
            type(text);
            keyClick(Qt.Key_Return);
            until(() => session.connection.refused === count && named("body").text === "", "the refusal");
        }
        see("No messages yet");
        see("find it under “Not sent”");

        click(named("outboxPlace"));
        see("You cannot follow or message this member", rowWith(text, named("outbox")));
        press("Discard");
        click(named("confirm"));
        until(() => session.connection.refused === 1 && named("outbox").count === 1, "one to be left");
        rig.send("ada", "block.set", { member: "kit", on: false });
        press("Try again");
        see("Everything has been sent");
        compare(rig.send("ada", "message.list", { member: "kit" }).items.map(item => item.body), [text]);
    }
}
