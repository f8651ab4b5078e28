import QtQuick
import BelfryTests

WindowTest {
    name: "Reading"

    function standing(id: string): var {
        return rig.send("kit", "thread.get", { post: id });
    }

    function isInView(item: var, list: var): bool {
        const y = item.mapToItem(list, 0, 0).y;
        return y >= 0 && y < list.height;
    }

    function seeInView(words: string) {
        const list = named("replies");
        until(() => list.settled && all(item => wordsOf(item).includes(words) && isInView(item, list), list).length > 0, `"${words}" in view`);
    }

    function test_aPostThatIsTooMuchToDrawCanStillBeRead() {
        rig.makeCommunity();
        const id = post("lee", { title: "Logs", body: "```\nx\n```\n".repeat(6500) + "The last line" });
        launch("kit");
        go(`/topics/${id}`);
        const more = until(() => all(item => item.text === "Show the whole text" && item.clicked)[0], "the way to the rest");
        more.clicked();
        const list = named("wholeText");
        until(() => list.count > 0, "the text");
        list.positionViewAtEnd();
        see("The last line", list);
    }

    function test_aTopicIsNewUntilReadAndThenShowsItsNews() {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        reply("max", id, "Clay.");
        launch("kit");
        go("/topics");
        see("New", named("posts"));
        click(rowWith("Which pot?"));
        until(() => allNamed("news").length === 0, "the mark to go");
        compare(allNamed("newLine").length, 0);

        go("");
        reply("ada", id, "Iron.");
        reply("lee", id, "Glass.");
        see("2 new", named("posts"));
        click(rowWith("Which pot?"));
        named("newLine", rowWith("Iron.", named("replies")));
        until(() => standing(id).unread_replies === 0, "the replies to be read");
        reply("max", id, "While it is open.");
        see("While it is open.");
        until(() => standing(id).unread_replies === 0, "the last reply to be read");
        compare(allNamed("newLine"), allNamed("newLine", rowWith("Iron.", named("replies"))));
    }

    function test_onlyWhatWasOnScreenIsRead() {
        rig.makeCommunity();
        const id = post("lee", { title: "Long", body: "It is." });
        launch("kit");
        crowd.replyMany(session, "max", id, 100);
        go(`/topics/${id}`);
        until(() => !standing(id).new, "the post to be read");
        const left = standing(id).unread_replies;
        verify(left > 80 && left < 100, `${left} are left`);

        go("");
        go(`/topics/${id}`);
        seeInView(`Reply ${100 - left}.`);
        verify(isInView(named("newLine"), named("replies")));
        named("replies").forceActiveFocus();
        keyClick(Qt.Key_End);
        seeInView("Reply 99.");
        until(() => standing(id).unread_replies === 0, "all to be read");
    }

    function test_aThreadOfFiveThousandOpensAtTheRightReplyAndKeepsItsPlace() {
        rig.makeCommunity();
        const id = post("lee", { title: "Long", body: "It is." });
        launch("kit");
        const replies = crowd.replyMany(session, "max", id, 5000);
        go(`/topics/${id}#${replies[4321]}`);
        seeInView("Reply 4321.");
        waitForLists();
        verify(named("replies").contentItem.children.length < 50, "only rows near the view are made");

        go("/members/lee");
        named("counters");
        keyClick(Qt.Key_Left, Qt.AltModifier);
        seeInView("Reply 4321.");
        waitForLists();
        quit();
        launch("kit");
        seeInView("Reply 4321.");
    }

    function test_aRestartComesBackToWhatWasBeingReadAgain() {
        rig.makeCommunity();
        const id = post("lee", { title: "Long", body: "It is." });
        launch("kit");
        const replies = crowd.replyMany(session, "max", id, 100);
        go(`/topics/${id}#${replies[60]}`);
        until(() => !standing(id).new, "the thread to be read that far");
        go(`/topics/${id}#${replies[10]}`);
        seeInView("Reply 10.");
        waitForLists();
        quit();
        launch("kit");
        see("Long", named("detailPane"));
        waitForLists();
        seeInView("Reply 10.");
        verify(standing(id).unread_replies > 0);
    }

    function test_backAndForward() {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        for (const path of ["/topics", `/topics/${id}`, "/members/lee", "/inbox"]) {
            go(path);
        }
        press("Back");
        see("Latest activity");
        mouseClick(window.contentItem, 600, 400, Qt.BackButton);
        see("Clay or iron?", named("replies"));
        press("Forward");
        named("counters");
        keyClick(Qt.Key_Right, Qt.AltModifier);
        see("All quiet");
        verify(!session.navigator.canGoForward);
    }

    function test_aBookmarkAndAReminderAreUnderSaved() {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        press("Saved");
        see("No bookmarks yet");
        go(`/topics/${id}`);
        click(named("bookmark"));
        rowWith("Which pot?", named("posts"));
        press("Reminders");
        see("No reminders");

        click(named("postMenu"));
        click(named("remind"));
        click(named("reminderTime").input);
        for (const [typed, answer] of [["soon", "Write the time like this"], ["2001-01-01 9:00", "That time has passed."]]) {
            retype(typed);
            keyClick(Qt.Key_Return);
            see(answer);
        }
        retype("2099-3-4 7:05");
        keyClick(Qt.Key_Return);
        see("Reminder for 4 March 2099, 07:05", named("posts"));
        compare(new Date(standing(id).reminder), new Date(2099, 2, 4, 7, 5));
        click(named("postMenu"));
        click(named("remind"));
        press("Remove the reminder");
        see("No reminders");
    }

        function test_codeIsColoured() {
        rig.makeCommunity();
        const id = post("lee", { body: "```python\nreturn 'tea' # hot\n```" });
        launch("kit");
        go(`/topics/${id}`);
        const code = until(() => all(item => wordsOf(item).includes("return 'tea'"), named("replies"))[0], "the code");
        until(() => new Set(code.getFormattedText(0, code.length).match(/color:#\w+/g)).size >= 3, "three colours");
    }

    function test_aMutedWordFoldsWhatHoldsIt() {
        rig.makeCommunity();
        const id = post("lee", { title: "Which pot?", body: "Clay or iron?" });
        post("lee", { title: "Spoilers ahead", body: "He did it." });
        reply("max", id, "No spoilers here.");
        launch("kit");
        go("/topics");
        go(`/topics/${id}`);
        see("No spoilers here.");
        rig.send("kit", "mute.set", { word: "spoilers", on: true });
        see("Hidden because you muted “spoilers”", named("posts"));
        seeNo("He did it.");
        seeNo("No spoilers here.");
        click(named("unfold"));
        see("No spoilers here.");
    }

    Crowd {
        id: crowd
    }
}
