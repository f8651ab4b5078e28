import QtQuick
import BelfryTests

WindowTest {
    readonly property string hostile: `<b>x<img src="${listener.address}/x">`

    // Every label that holds the text must draw it letter for letter.
    function checkPlain(scope: var) {
        see(hostile, scope);
        waitForLists();
        const read = all(item => item instanceof Text && item.text.includes("<img") && item.textFormat !== Text.PlainText);
        compare(read.map(item => item.text), []);
    }

    function test_aNameIsNoPlaceholder() {
        rig.makeCommunity();
        rig.send("lee", "member.edit", { name: "100%1 $&" });
        const quote = post("kit", { body: "See this", quotes: post("lee", { body: "Clay" }) });
        launch("kit");
        go(`/topics/${quote}`);
        compare(named("quoted", named("detailPane")).text, "Quoted from 100%1 $&: Clay");
    }

    function test_staysTextOnEveryPage() {
        rig.makeCommunity();
        rig.send("ada", "settings.set", { name: hostile });
        rig.send("ada", "channel.create", { name: hostile });
        for (const handle of ["kit", "lee"]) {
            rig.send(handle, "member.edit", { name: hostile, bio: hostile });
        }
        rig.send("kit", "follow.set", { member: "lee", on: true });
        rig.send("lee", "follow.set", { member: "kit", on: true });
        const body = `So ${hostile} ![picture](${listener.address}/y)`;
        const id = post("kit", { title: hostile, body: body, channel: hostile });
        rig.send("lee", "reply.create", { post: id, body: body, reply_to: reply("lee", id, body) });
        rig.send("lee", "repost.set", { post: post("ada", { body: body }), on: true });
        rig.send("lee", "message.send", { to: "kit", body: body });
        launch("kit");

        see(`Welcome, ${hostile}`);
        see(`${hostile} reposted`);
        press("Follow");
        press("Following");
        checkPlain(named("toast"));
        click(named("undo"));
        for (const path of ["/home", "/topics", "/messages", "/members", "/channels", `/channels/${hostile}`]) {
            go(path);
            checkPlain(named("placePane"));
        }
        go("/inbox");
        see("&lt;b&gt;x&lt;img", named("inbox")); // its headlines are styled text, with the names escaped
        for (const path of ["/members/lee", "/messages/lee", `/topics/${id}`]) {
            go(path);
            checkPlain(named("detailPane"));
        }
        see(`So ${hostile}`, named("replies"));
        click(named("answer"));
        see(`Replying to ${hostile}`);
        type(body);
        press("Preview");
        checkPlain(named("preview"));
        go("/new");
        click(named("destination"));
        click(rowWith(hostile, named("destinations")));
        checkPlain(named("destination"));
        click(named("me"));
        press("Switch member…");
        checkPlain(rowWith("@lee"));

        // A label with Qt's defaults does fetch. Anything asked for before it has arrived by then.
        const careless = createTemporaryObject(carelessLabel, window.contentItem, { text: `<img src="${listener.address}/control">` });
        verify(careless);
        until(() => listener.requests !== "", "the careless label's request");
        compare(listener.requests, "GET /control HTTP/1.1");
        compare(listener.connections, 1);
    }

    name: "HostileText"

    Listener {
        id: listener
    }
    Component {
        id: carelessLabel

        Text {}
    }
}
