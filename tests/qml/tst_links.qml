import QtQuick
import BelfryTests

SyncTest {
    name: "Links"

    function startSecondCommunity() {
        workspace.addCommunity();
        workspace.memberSetup.startCommunity("Tea Club", "noor", "Noor");
        waitForMember("noor");
    }

    function test_aLinkLeadsIntoItsOwnCommunity() {
        rig.makeCommunity();
        const id = post("kit", { title: "Which pot?", body: "Clay or iron?" });
        const answer = reply("lee", id, "Iron lasts");
        launch("ada");
        const link = session.linkTo(`/topics/${id}#${answer}`);
        startSecondCommunity();
        session.navigator.openLink(link); // as a click in a body does
        waitForMember("ada");
        see("Iron lasts");
        compare(session.navigator.reply, answer);
    }

    function test_aLinkAtTheStartWaitsForTheCommunities() {
        rig.makeCommunity();
        rig.send("ada", "channel.create", { name: "茶" });
        launch("ada");
        const link = session.linkTo("/channels/茶");
        startSecondCommunity();
        quit();
        rig.openWorkspace("");
        workspace.openLink(link);
        waitForMember("ada");
        compare(session.navigator.channel, "茶");
    }

    function test_aBadLinkSaysWhyAndMovesNothing() {
        rig.makeCommunity();
        launch("ada");
        go("/members/kit");
        for (const [link, reason] of [["belfry://0193f6c2-0000-7000-8000-000000000000/home", "not joined on this computer"],
                [session.linkTo("/delete/everything"), "does not lead anywhere"],
                [session.linkTo("/topics/"), "does not lead anywhere"],
                [session.linkTo(`/topics/${"x".repeat(3000)}`), "too long to be a Belfry link"],
                ["belfry://127.0.0.1/?pin=abc", "fingerprint is damaged"],
                ["notes.txt", "does not begin with"]]) {
            workspace.openLink(link);
            see(reason);
            keyClick(Qt.Key_Escape);
            seeNo("cannot be opened");
            compare(session.navigator.subject, "kit");
        }
    }

    function test_anInvitationDoesNothingUntilItIsConfirmed() {
        rig.makeCommunity();
        launch("ada");
        const link = `${listener.address.replace("http", "belfry")}?code=abc&plain=1`;
        session.navigator.openLink(link);
        compare(named("address").text, link);
        verify(!workspace.joinFlow.joiner.busy);
        press("Back");
        waitForMember("ada");
        compare(listener.connections, 0);

        workspace.openLink(link);
        press("Continue");
        until(() => listener.connections === 1, "the connection");
    }

    function test_joiningByALink() {
        rig.makeCommunity();
        rig.serveCommunity("invite");
        launch("");
        workspace.openLink(invitation("kit"));
        press("Continue");
        enterPassword(password);
        waitForMember("kit");
        waitForStatus("Up to date");
        workspace.openLink(session.linkTo("/members/lee"));
        compare(session.navigator.subject, "lee");
    }

    Listener {
        id: listener
    }
}
