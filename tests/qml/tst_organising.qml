import QtQuick
import BelfryTests

// Polls, events, answers, reactions and scheduled posts.
SyncTest {
    name: "Organising"

    function served(id: string): var {
        return rig.send("ada", "post.get", { post: id });
    }

    function beginPost(title: string) {
        go("/new");
        click(named("title", named("postEditor")));
        type(title);
    }

    function pickFirstEmoji() {
        until(() => named("emojiFilter").activeFocus, "the picker");
        type("thumbs up");
        keyClick(Qt.Key_Return);
    }

    function test_aPollIsWrittenAndVotedInOffline() {
        rig.makeCommunity();
        launchJoined("kit");
        toggleWorkOffline();
        beginPost("Which day?");
        click(named("addPoll"));
        for (const [index, day] of ["Friday", "Sunday"].entries()) {
            click(allNamed("option")[index]);
            type(day);
        }
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        const poll = named("poll", named("replies"));
        const id = session.navigator.subject;
        press("Friday", poll);
        see("1 voter", poll);
        press("Sunday", poll);
        until(() => allNamed("pollOption", poll).map(option => option.votes).join() === "0,1", "the vote to move");

        toggleWorkOffline();
        waitForStatus("Up to date");
        rig.send("lee", "poll.vote", { post: id, choices: [0] });
        see("2 voters", poll);
        compare(served(id).poll.options, [{ text: "Friday", votes: 1 }, { text: "Sunday", votes: 1 }]);
        click(named("whoVoted", poll));
        see("lee", named("participants"));
        press("Close");

        click(named("postMenu"));
        press("Close the poll…");
        click(named("confirm"));
        until(() => !named("pollOption", poll).enabled, "the poll to close");
    }

    function test_aPollWithOneOptionKeepsItsDraft() {
        rig.makeCommunity();
        launch("kit");
        beginPost("Which day?");
        click(named("addPoll"));
        click(named("option"));
        type("Friday");
        click(named("send"));
        see("A poll needs from 2 to 20 options.");
        quit();
        launch("kit");
        go("/new");
        until(() => named("option").text === "Friday", "the draft's option");
    }

    function test_anEventIsPlannedAnsweredMovedAndSaved() {
        rig.makeCommunity();
        launch("kit");
        click(named("upcomingPlace"));
        see("Nothing is planned");
        click(named("newEvent"));
        click(named("title", named("postEditor")));
        type("Picnic");
        click(named("clock", named("starts")));
        retype("7:30 pm");
        click(named("place"));
        type("The park");
        click(named("send"));
        const event = named("event", named("replies"));
        const id = session.navigator.subject;
        rowWith("Picnic", named("posts"));
        const starts = new Date(served(id).event.starts);
        compare([starts.getHours(), starts.getMinutes()], [19, 30]);

        click(named("rsvp-maybe", event));
        rig.send("lee", "rsvp.set", { post: id, answer: "yes" });
        see("Going · 1", event);
        see("Maybe · 1", event);

        click(named("editEvent", event));
        click(named("day", named("starts")));
        named("month");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Return);
        click(named("confirm"));
        until(() => rig.send("lee", "inbox.counts", {}).by_type.event === 1, "the notice");
        starts.setDate(starts.getDate() + 1);
        compare(new Date(served(id).event.starts), starts);

        findChild(event, "calendarChooser").chosen([desk.url("picnic.ics")]);
        until(() => desk.has("picnic.ics"), "the file");
        verify(desk.read("picnic.ics").includes("LOCATION:The park"));
    }

    function test_anAnswerShowsUnderItsQuestion() {
        rig.makeCommunity();
        const id = post("kit", { title: "Which pot?", body: "For tea" });
        reply("lee", id, "Clay");
        launch("kit");
        go(`/topics/${id}`);
        waitForLists();
        mouseClick(rowWith("Clay", named("replies")), 5, 5, Qt.RightButton);
        press("Mark as the answer");
        see("Clay", named("acceptedAnswer"));
        named("isAnswer");
        compare(rig.send("ada", "post.list", { order: "unanswered" }).items, []);
    }

    function test_aReactionIsAddedJoinedAndTakenBack() {
        rig.makeCommunity();
        const id = post("lee", { body: "Tea is ready" });
        launch("kit");
        go(`/topics/${id}`);
        click(named("react"));
        pickFirstEmoji();
        see("👍 1", named("replies"));
        rig.send("max", "reaction.set", { post: id, emoji: "👍", on: true });
        see("👍 2", named("replies"));
        click(named("reaction", named("replies")));
        see("👍 1", named("replies"));
        click(named("postMenu"));
        click(named("whoResponded"));
        see("max", named("participants"));
        verify(!shows("kit", named("participants")));
    }

    function test_aMessageTakesReactions() {
        rig.makeCommunity();
        rig.send("lee", "message.send", { to: "kit", body: "Tea at five?" });
        launch("kit");
        go("/messages/lee");
        click(named("messageMenu", rowWith("Tea at five?", named("messages"))));
        press("React…");
        pickFirstEmoji();
        see("👍 1", named("messages"));
    }

    function test_aPostWaitsForItsTime() {
        rig.makeCommunity();
        launch("kit");
        go("/new");
        type("Good morning");
        click(named("addTime"));
        press("Schedule");
        see("Good morning", named("scheduled"));
        compare(rig.send("ada", "post.list", {}).items, []);

        press("Edit", named("scheduled"));
        until(() => named("body", named("postEditor")).text === "Good morning", "the draft");
        see("Nothing is scheduled");
        press("Schedule");
        press("Post now", named("scheduled"));
        see("Nothing is scheduled");
        compare(rig.send("ada", "post.list", {}).items.map(item => item.body), ["Good morning"]);
    }

    Desk {
        id: desk
    }
}
