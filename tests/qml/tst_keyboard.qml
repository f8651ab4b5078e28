import QtQuick

WindowTest {
    name: "Keyboard"

    function shortcut(key: int) {
        keyClick(key, Qt.ControlModifier);
        waitForLists();
    }

    function test_fromListToReplyAndBack_data(): var {
        return [{ tag: "three panes", width: 1280 }, { tag: "one pane", width: 420 }];
    }

    function test_fromListToReplyAndBack(row: var) {
        rig.makeCommunity();
        const older = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        const newer = post("lee", { title: "Which cup?", body: "Thin or thick?" });
        launch("kit");
        resize(row.width);
        shortcut(Qt.Key_2);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        compare(session.navigator.subject, older);
        see("Clay or iron?", named("replies"));
        compare(named("replies").activeFocus, row.width === 420);

        keyClick(Qt.Key_Left, Qt.AltModifier);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Return);
        compare(session.navigator.subject, newer);
        see("Thin or thick?", named("replies"));
        shortcut(Qt.Key_R);
        type("Thin.");
        keyClick(Qt.Key_Tab);
        compare(window.activeFocusItem.text, "Attach pictures or files");
        shortcut(Qt.Key_Return);
        rowWith("Thin.", named("replies"));
    }

    function test_fFollowsTheRow() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "pots" });
        launch("kit");
        shortcut(Qt.Key_5);
        type("lee");
        seeNo("@max");
        waitForLists();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_F);
        until(() => rowWith("@lee").row.followed, "lee to be followed");

        go("/channels");
        waitForLists();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_F);
        see("1 follower", named("placePane"));
    }

    function test_f6ChangesPane() {
        rig.makeCommunity();
        const id = post("kit", { body: "Clay or iron?" });
        launch("kit");
        go(`/topics/${id}`);
        for (const name of ["posts", "replies", "posts"]) {
            keyClick(Qt.Key_F6);
            verify(named(name).activeFocus, name);
        }
    }

    function test_tabGoesRoundAndKeepsItsButtonInView_data(): var {
        return [{ tag: "forward", key: Qt.Key_Tab }, { tag: "backward", key: Qt.Key_Backtab }];
    }

    function test_tabGoesRoundAndKeepsItsButtonInView(row: var) {
        rig.makeCommunity();
        const id = post("lee", { body: "A paragraph.\n\n".repeat(40) });
        reply("max", id, "Far below.");
        launch("kit");
        go(`/topics/${id}`);
        const list = named("replies");
        see("A paragraph.", list);
        waitForLists();
        const start = named("newPost");
        start.forceActiveFocus();
        const visited = [];
        do {
            keyClick(row.key);
            waitForLists();
            const item = window.activeFocusItem;
            verify(!visited.includes(item), `${item} comes up once`);
            visited.push(item);
            const y = item.mapToItem(list, 0, 0).y;
            verify(!list.activeFocus || (y >= 0 && y + item.height <= list.height), `${item} is in view`);
        } while (!start.activeFocus);
        for (const name of ["me", "postMenu", "repost", "body", "followThread"]) {
            verify(visited.some(item => item.objectName === name), name);
        }
    }

    function test_anEditorOutOfSightTakesNoKeys() {
        rig.makeCommunity();
        launch("kit");
        resize(800);
        go("/messages/lee");
        type("Not yet");
        const body = named("body");
        press("Topics");
        type("!");
        keyClick(Qt.Key_Return);
        compare(body.text, "Not yet");
        verify(!body.readOnly, "nothing is being sent");
    }
}
