import QtQuick
import QtQuick.Layouts
import Belfry

WindowTest {
    name: "Pages"

    function overlaps(row: var): bool {
        const items = Array.from(row.children).filter(item => item.visible && item.width > 0);
        return items.some((item, index) => index > 0 && item.x + 1 < items[index - 1].x + items[index - 1].width);
    }

    function misfitOf(item: var): string {
        if (item instanceof RowLayout && overlaps(item)) {
            return "has items that overlap";
        }
        if (item instanceof Text && item.truncated && item.width < Theme.control) {
            return "has no room for its text";
        }
        const isOutside = () => item.mapToItem(null, 0, 0).x < 0 || item.mapToItem(null, item.width, 0).x > window.width;
        return (item instanceof Pressable || item instanceof Text) && item.width > 0 && isOutside() ? "is outside the window" : "";
    }

    // A list builds the rows beyond its edge over several frames, so a misfit counts only if it lasts.
    function checkFit(where: string) {
        waitForLists();
        const misfits = () => all(misfitOf).map(item => `${item} "${wordsOf(item)}" ${misfitOf(item)}`);
        poll(() => misfits().length === 0);
        compare(misfits(), [], where);
    }

    function test_everyPage_data(): var {
        const rows = [];
        for (const dark of [false, true]) {
            for (const width of [1280, 800, 420]) {
                rows.push({ tag: `${dark ? "dark" : "light"} ${width}`, dark: dark, width: width });
            }
        }
        return rows;
    }

    function test_everyPage(look: var) {
        launch("");
        workspace.preferences.theme = look.dark ? Preferences.Dark : Preferences.Light;
        resize(look.width);
        compare(window.color.hslLightness < 0.5, look.dark);
        see("Welcome to Belfry");
        checkFit("the first screen");
        click(named("import"));
        see("Import a community");
        checkFit("the import");
        press("Back");
        click(named("start"));
        see("Community’s name");
        checkFit("the start form");
        press("Back");
        click(named("sample"));
        waitForMember("robin");

        click(rowWith("Did anyone else catch the fireball?"));
        see("With a second station", named("replies"));
        see("It crossed one of my Orion frames", named("replies"));
        checkFit("a thread");
        for (const [path, words] of [["/home", "Algol dims"], ["/topics", "Latest activity"], ["/inbox", "Mentions"],
                ["/messages", "The gate key"], ["/members", "@tomas"], ["/channels", "New channel"],
                ["/channels/telescopes", "Keeping dew off"], ["/messages/ines", "A bicycle rear light"],
                ["/members/kofi", "Meteor cameras"], ["/new", "Post to"]]) {
            go(path);
            see(words);
            checkFit(path);
        }
    }

    function test_resizingWithAPageOpen() {
        launch("");
        click(named("sample"));
        click(rowWith("Did anyone else catch the fireball?"));
        see("It crossed one of my Orion frames", named("replies"));
        for (const path of [`/topics/${session.navigator.subject}`, "/channels/telescopes", "/messages/ines"]) {
            go(path);
            for (const width of [1280, 800, 420, 1280]) {
                resize(width);
                checkFit(`${path} at ${width}`);
            }
        }
    }

    function test_emptyListsSayWhatToDo() {
        rig.makeCommunity();
        launch("kit");
        see("Nothing open");
        for (const [path, words] of [["/home", "Nothing here yet"], ["/topics", "No topics yet"], ["/inbox", "All quiet"],
                ["/messages", "No messages yet"], ["/channels", "No channels yet"], ["/members/lee", "No posts yet"]]) {
            go(path);
            see(words);
        }
    }

    function test_listAndThreadTakeTurnsInANarrowWindow() {
        rig.makeCommunity();
        post("kit", { title: "Which pot?", body: "Clay or iron?" });
        launch("kit");
        resize(800);
        click(rowWith("Which pot?"));
        named("replies");
        compare(allNamed("posts").length, 0);
        press("Back");
        named("posts");
        compare(allNamed("replies").length, 0);
    }

    function test_placesAreADrawerInTheNarrowest() {
        rig.makeCommunity();
        launch("kit");
        resize(420);
        compare(allNamed("inboxPlace").length, 0);
        press("Places");
        const inbox = named("inboxPlace");
        until(() => inbox.mapToItem(null, 0, 0).x > 0, "the drawer to slide in");
        click(inbox);
        see("All quiet");
        until(() => !inbox.visible, "the drawer to close");
        resize(1280);
        verify(inbox.visible);
    }
}
