import QtQuick
import Belfry

WindowTest {
    name: "Members"

    function addMember(name: string) {
        click(named("me"));
        press("Add a member…");
        type(name);
        keyClick(Qt.Key_Return);
    }

    function test_addingAfterMenusAndDialogs() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        const id = post("kit", { body: "Clay or iron?" });
        launch("kit");
        go(`/topics/${id}`);
        click(named("postMenu"));
        press("Edit");
        click(named("postMenu"));
        press("Delete…");
        keyClick(Qt.Key_Escape);
        click(named("preferences"));
        press("Dark");
        verify(Theme.dark);
        keyClick(Qt.Key_Escape);

        addMember("Noor");
        waitForMember("noor");
        see("Welcome, Noor");
        verify(!shows("Clay or iron?"));
        click(named("doneChoosing"));
        seeNo("Welcome, Noor");
    }

    function test_aTakenHandleIsRefusedInTheDialog() {
        rig.makeCommunity();
        launch("kit");
        addMember("Lee");
        named("refusal");
        compare(named("name").text, "Lee");
        compare(session.status.me.handle, "kit");
    }

    function test_eachMemberHasTheirOwnCountAndDraft() {
        rig.makeCommunity();
        rig.send("ada", "message.send", { to: "lee", body: "Tea at five?" });
        launch("kit");
        go("/new");
        type("Half a thought");
        for (const [handle, unread, draft] of [["lee", 1, ""], ["kit", 0, "Half a thought"]]) {
            click(named("me"));
            press("Switch member…");
            click(rowWith(`@${handle}`));
            waitForMember(handle);
            compare(window.title.startsWith("(1) "), unread === 1);
            keyClick(Qt.Key_N, Qt.ControlModifier);
            compare(named("body").text, draft);
        }
    }

    function test_thePickerSurvivesAResizeWhileClosed() {
        rig.makeCommunity();
        launch("kit");
        click(named("me"));
        press("Switch member…");
        rowWith("@lee");
        waitForLists();
        keyClick(Qt.Key_Escape);
        seeNo("@lee");
        resize(420);
        resize(1280);
        click(named("me"));
        press("Switch member…");
        click(rowWith("@lee"));
        waitForMember("lee");
    }

    // A second `belfry --as` switches member whatever is open.
    function test_switchingUnderAPopup_data(): var {
        return [{ tag: "menu", presses: ["kit"], words: "My profile", width: 1280 },
            { tag: "settings", presses: ["Settings"], words: "Text size", width: 1280 },
            { tag: "dialog", presses: ["kit", "Switch member…"], words: "@max", width: 1280 },
            { tag: "dialog over the drawer", presses: ["Places", "kit", "Add a member…"], words: "no passwords", width: 420 }];
    }

    function test_switchingUnderAPopup(row: var) {
        rig.makeCommunity();
        launch("kit");
        resize(row.width);
        for (const text of row.presses) {
            press(text);
        }
        see(row.words);
        workspace.switchMember("lee");
        waitForMember("lee");
        seeNo(row.words);
        press("Write a post");
        type("Mine");
        compare(named("body").text, "Mine");
    }
}
