import QtQuick
import BelfryTests

WindowTest {
    name: "RightClick"

    function rightClick(item: Item, x: real, y: real) {
        waitForLists();
        mouseClick(item, x, y, Qt.RightButton);
    }

    function textWith(words: string): Item {
        return until(() => all(item => wordsOf(item).includes(words), named("replies"))[0], words);
    }

    function test_onAPostInAList() {
        rig.makeCommunity();
        post("lee", { title: "Pots", body: "Clay or iron?" });
        launch("kit");
        go("/topics");
        rightClick(rowWith("Pots"), 10, 10);
        press("Copy text");
        until(() => desk.copiedText().includes("Clay or iron?"), "the text");
    }

    function test_onALink() {
        rig.makeCommunity();
        const id = post("lee", { body: "[The pot shop](https://pots.example/clay)" });
        launch("kit");
        go(`/topics/${id}`);
        rightClick(textWith("The pot shop"), 20, 10);
        press("Copy link address");
        compare(desk.copiedText(), "https://pots.example/clay");
    }

    function test_onAConversation() {
        rig.makeCommunity();
        rig.send("lee", "message.send", { to: "kit", body: "Tea at five?" });
        launch("kit");
        go("/messages");
        rightClick(rowWith("Tea at five?"), 10, 10);
        press("Mark as read");
        until(() => rowWith("Tea at five?").row.unread === 0, "it to be read");
    }

    function test_onAMisspeltWord() {
        rig.makeCommunity();
        launch("kit");
        go("/new");
        type("kettel on");
        const body = named("body", named("postEditor"));
        const spot = body.positionToRectangle(2);
        const suggestion = () => all(item => item.applies === true && item.text === "kettle")[0];
        until(() => { // the dictionary is loaded in the background
            keyClick(Qt.Key_Shift);
            rightClick(body, spot.x, spot.y + spot.height / 2);
            see("Select all");
            return suggestion() ?? keyClick(Qt.Key_Escape);
        }, "a suggestion");
        press("kettle");
        compare(body.text, "kettle on");
    }

    Desk {
        id: desk
    }
}
