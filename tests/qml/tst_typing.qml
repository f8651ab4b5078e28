import QtQuick
import BelfryTests

WindowTest {
    name: "Typing"

    function openConversation(): var {
        rig.makeCommunity();
        rig.send("lee", "member.edit", { name: "李小龙" });
        rig.send("max", "member.edit", { name: "Émile Öz" });
        rig.send("ada", "channel.create", { name: "pots" });
        launch("kit");
        go("/messages/ada");
        click(named("body"));
        return named("body");
    }

    function sent(): var {
        return rig.send("ada", "message.list", { member: "kit" }).items.map(message => message.body);
    }

    function test_enterConfirmsACandidateAndSendsNothing() {
        const area = openConversation();
        typist.compose("にほん");
        keyClick(Qt.Key_Return);
        typist.commit("日本");
        compare(area.text, "日本");
        keyClick(Qt.Key_Return);
        until(() => area.text === "", "it to be sent");
        compare(sent(), ["日本"]);
    }

    function test_sendingInMidSyllableSendsItOnce() {
        const area = openConversation();
        typist.commit("안");
        typist.compose("녕");
        click(named("send"));
        until(() => sent().length > 0 && area.text === "", "it to be sent");
        compare(sent(), ["안녕"]);
        compare(area.preeditText, "");
    }

    function test_completion_data(): var {
        return [
            { tag: "handle", typed: "@le", offered: "李小龙", written: "@lee " },
            { tag: "Chinese name", typed: "@小龙", offered: "李小龙", written: "@lee " },
            { tag: "without accents", typed: "@oz", offered: "Émile Öz", written: "@max " },
            { tag: "channel", typed: "#po", offered: "pots", written: "#pots " }
        ];
    }

    function test_completion(row: var) {
        const area = openConversation();
        typist.commit(row.typed);
        see(row.offered, named("completions"));
        keyClick(Qt.Key_Return);
        until(() => area.text === row.written, `"${row.written}"`);
        compare(sent(), []);
    }

    function test_escapeEndsACompletionAndNothingElse() {
        const area = openConversation();
        type("@le");
        named("completions");
        keyClick(Qt.Key_Escape);
        type("e");
        keyClick(Qt.Key_Return);
        until(() => area.text === "", "it to be sent");
        compare(sent(), ["@lee"]);
    }

    function test_pickingAnEmoji() {
        const area = openConversation();
        type("Tea ");
        click(named("emoji"));
        until(() => named("emojiFilter").activeFocus, "the picker");
        type("teapot");
        keyClick(Qt.Key_Return);
        until(() => area.activeFocus, "the text");
        type("!");
        compare(area.text, "Tea 🫖!");
    }

    function test_copyingCode() {
        rig.makeCommunity();
        const code = "if (a < b) {\n    brew(\"<b>\");\n}";
        const id = post("ada", { body: "Try:\n\n```\n" + code + "\n```" });
        launch("kit");
        go(`/topics/${id}`);
        click(named("copyCode"));
        compare(desk.copiedText(), code);
    }

    Typist {
        id: typist
    }
    Desk {
        id: desk
    }
}
