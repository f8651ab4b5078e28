import QtQuick

SyncTest {
    name: "Joining"

    function test_byInvitationAsANewMember() {
        rig.makeCommunity();
        post("ada", { title: "Which pot?", body: "Clay or iron?" });
        rig.serveCommunity("invite");
        launch("");
        enterAddress(invitation(null));
        named("name");
        type("Noor");
        keyClick(Qt.Key_Return);
        enterPassword("short");
        see("from 8 to 256 characters");
        enterPassword(password);
        waitForMember("noor");
        waitForStatus("Up to date");
        go("/topics");
        see("Which pot?");
        compare(rig.send("ada", "member.get", { member: "noor" }).name, "Noor");

        quit();
        rig.stopServer();
        launch("");
        waitForStatus("Offline");
        see("Which pot?");
    }

    function test_whatGoesWrongIsNamed() {
        rig.makeCommunity();
        const address = rig.serveCommunity("invite");
        launch("");
        enterAddress("not an address");
        see("neither an invitation");

        rig.stopServer();
        named("address").text = address;
        press("Continue");
        see("could not be reached");

        rig.startServer();
        press("Continue");
        named("knownHandle");
        compare(allNamed("otherWay").length, 0, "nobody registers without an invitation");
        type("kit");
        keyClick(Qt.Key_Return);
        enterPassword(password);
        see("The handle or the password is wrong");

        press("Other address");
        press("Back");
        named("start");
        compare(workspace.communities.length, 0);
    }

        function test_aUsedInvitationIsRefusedBeforeTheForm() {
        rig.makeCommunity();
        rig.serveCommunity("invite");
        const link = invitation(null);
        launch("");
        enterAddress(link);
        named("name");
        type("Noor");
        keyClick(Qt.Key_Return);
        enterPassword(password);
        waitForMember("noor");
        chooseInCommunityMenu("Leave…");
        click(named("confirm"));
        enterAddress(link);
        see("invitation has been used");
        compare(allNamed("name"), []);
    }

    function test_anAddressWithoutTlsNeedsConsent() {
        rig.makeCommunity();
        const address = rig.serveCommunity("open");
        launch("");
        enterAddress(address.replace("127.0.0.1", "0.0.0.0")); // the same server, by a name that is not loopback's
        see("This is not encrypted");
        verify(!workspace.joinFlow.joiner.busy);
        press("Connect anyway");
        named("password");
    }

    function test_aRevokedTokenAsksForThePasswordAndKeepsTheOutbox() {
        rig.makeCommunity();
        const id = post("ada", { body: "Clay or iron?" });
        launchJoined("kit");
        rig.send("kit", "device.revoke", { device: rig.send("kit", "device.list", {}).items[0].id });
        waitForStatus("Sign in again");
        go(`/topics/${id}`);
        replyWith("Iron");
        see("will send when online");

        click(named("syncStatus"));
        see("Password of @kit");
        enterPassword(password);
        waitForStatus("Up to date");
        compare(servedReplies(id), ["Iron"]);
    }

    function test_aMemberWhomARestoredServerForgotJoinsAgainAndKeepsAll() {
        const register = name => {
            named("name");
            type(name);
            keyClick(Qt.Key_Return);
            enterPassword(password);
            waitForMember(name.toLowerCase());
            waitForStatus("Up to date");
        };
        rig.makeCommunity();
        const address = rig.serveCommunity("open");
        rig.backUpServer();
        launch("");
        enterAddress(address);
        register("Noor");
        go("/new");
        type("A glaze");
        click(named("send"));
        named("replyEditor");
        until(() => rig.send("ada", "post.list", {}).items[0]?.views === 1, "the view, which is sent last");
        waitForStatus("Up to date");

        workspace.joinFlow.signInAgain();
        see("Password of @noor");
        compare(allNamed("otherWay").length, 0, "a copy whose member is known takes no other");
        press("Later");

        rig.stopServer();
        rig.restoreServer();
        rig.startServer();
        waitForStatus("Sign in again");
        click(named("syncStatus"));
        click(named("otherWay"));
        register("Nour");
        go("/members/nour");
        see("A glaze");
        see("1 post");
    }

    function test_aKeychainThatCannotBeReadSignsNobodyOut() {
        rig.makeCommunity();
        launchJoined("kit");
        quit();
        rig.removeTokenFile();
        launch("");
        waitForStatus("Offline");
        click(named("syncStatus"));
        see("The keychain that holds your sign-in cannot be read");
    }

    function test_severalCommunitiesAreOpenAtOnce() {
        rig.makeCommunity();
        rig.send("ada", "settings.set", { name: "Potters" });
        rig.serveCommunity("invite");
        launch("");
        workspace.memberSetup.startCommunity("Diary", "me", "Me");
        waitForMember("me");
        chooseInCommunityMenu("Join or start another…");
        press("Back");
        waitForMember("me");
        chooseInCommunityMenu("Join or start another…");
        claim("kit");
        chooseInCommunityMenu("Diary");
        waitForMember("me");

        for (const count of [1, 2]) {
            rig.send("ada", "message.send", { to: "kit", body: "Tea at five?" });
            until(() => named("unreadElsewhere").count === count, "the count of the other community");
            compare(window.title, "Diary — Belfry");
            quit();
            launch("");
        }
        until(() => workspace.unreadElsewhere === 2, "the other community to open");
        chooseInCommunityMenu("Potters");
        until(() => window.title === "(2) Potters — Belfry", "the title");
        compare(workspace.unreadElsewhere, 0);
    }

    function test_myPostsAreBroughtOnlyAfterAsking() {
        const servedPosts = () => rig.send("ada", "post.list", { member: "kit" }).items.map(item => item.body);
        rig.makeCommunity();
        rig.serveCommunity("invite");
        launch("");
        workspace.memberSetup.startCommunity("Diary", "me", "Me");
        waitForMember("me");
        go("/new");
        type("A glaze for @ada");
        click(named("send"));
        named("replyEditor");
        chooseInCommunityMenu("Join or start another…");
        claim("kit");
        chooseInCommunityMenu("Bring my posts…");
        compare(servedPosts(), []);

        press("Upload 1 post");
        until(() => servedPosts().length === 1, "the post to be uploaded");
        compare(servedPosts(), ["A glaze for @ada"]);
        compare(rig.send("ada", "inbox.counts", {}).total, 0);
        chooseInCommunityMenu("Bring my posts…");
        press("Upload 1 post");
        see("All your posts are here already");
    }

    function test_sharingServesFromTheWindowAndAgainAfterARestart() {
        rig.makeCommunity();
        rig.remember("shareOn", "127.0.0.1");
        rig.remember("sharePort", 0);
        const id = post("ada", { title: "Which pot?", body: "Clay or iron?" });
        launch("ada");
        chooseInCommunityMenu("Share this community…");
        see("gets a copy of every post");
        verify(!workspace.current.sharing.wanted);
        click(named("confirm"));
        press("New link");
        const link = until(() => named("link").text, "an invitation");
        verify(link.includes("pin="), link);
        see("browsers will warn");
        press("Close");
        see("Shared from this computer");

        verify(rig.elsewhere(["join", link, "--handle", "noor", "--password-stdin"]).includes("@noor"));
        verify(rig.elsewhere(["posts"]).includes("Which pot?"));
        quit();
        rig.elsewhere(["reply", id, "Iron"]);
        launch("ada");
        until(() => workspace.current.sharing.address !== "", "the server");
        verify(rig.elsewhere(["sync"]).includes("waiting 0"));
        until(() => window.title.startsWith("(1) "), "the reply");

        click(named("me"));
        press("Switch member…");
        rowWith("@kit");
        verify(!shows("@noor"), "a member who signs in from elsewhere is not offered");
        keyClick(Qt.Key_Escape);
        chooseInCommunityMenu("Sharing and invitations…");
        press("Stop sharing");
        see("Stop sharing?");
        click(named("confirm"));
        see("On this computer");
    }

    function test_theAdminInvitesFromAJoinedCopy() {
        rig.makeCommunity();
        launchJoined("ada");
        chooseInCommunityMenu("Invite someone…");
        see("People join with a link");
        compare(rig.send("ada", "invitation.list", {}).items.length, 0, "opening the dialog makes none");
        named("uses").text = "3";
        press("New link");
        see("3 uses left");
        const first = until(() => named("link").text, "an invitation");
        verify(first.startsWith("http://127.0.0.1"), first);
        compare(named("qrCode").text, first);
        press("Revoke");
        seeNo("3 uses left");
        named("claims").text = "@kit";
        press("New link");
        until(() => named("link").text.includes("as=kit"), "an invitation for kit");
        verify(first.includes("code=") && !first.includes("as="), first);
        named("claims").text = "ada";
        press("New link");
        see("has a password already");
    }
}
