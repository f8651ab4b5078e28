import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry
import BelfryTests

// Every page, menu and dialog, in each look. It finds things by object name, which no language changes.
WindowTest {
    id: walk

    name: "Walk"

    function overlaps(row: var): bool {
        const items = Array.from(row.children).filter(item => item.visible && item.width > 0);
        return items.some((item, index) => index > 0 && item.x + 1 < items[index - 1].x + items[index - 1].width);
    }

    function faultOf(item: var): string {
        if (item instanceof RowLayout && overlaps(item)) {
            return "has items that overlap";
        }
        if (item instanceof Text && item.truncated && item.width < Theme.control && item.opacity > 0) {
            return "has no room for its text";
        }
        const isOutside = () => item.mapToItem(null, 0, 0).x < 0 || item.mapToItem(null, item.width, 0).x > window.width;
        if ((item instanceof Pressable || item instanceof Text) && item.width > 0 && isOutside()) {
            return "is outside the window";
        }
        return item instanceof T.AbstractButton || item.activeFocusOnTab ? auditor.lackOf(item) : "";
    }

    // A list builds the rows beyond its edge over several frames, so a fault counts only if it lasts.
    function inspect(where: string) {
        waitForLists();
        const faults = () => all(faultOf).map(item => `${item} "${wordsOf(item)}" ${faultOf(item)}`);
        poll(() => faults().length === 0);
        compare(faults(), [], where);
    }

    function popups(): var {
        return all(item => item.parent === window.T.Overlay.overlay && item.activeFocus);
    }

    // Clicks each in turn, inspects what came up, and closes it.
    function inspectPopup(names: var) {
        for (const name of names) {
            const before = popups()[0];
            click(named(name));
            until(() => popups()[0] && popups()[0] !== before, `${name} to open something`);
        }
        inspect(names.join(" > "));
        keyClick(Qt.Key_Escape);
    }

    function visit(path: string, landmark: string) {
        go(path);
        see(landmark);
        inspect(path);
    }

    function test_everything_data(): var {
        const looks = [];
        for (const [language, languageName] of [[Language.English, "English"], [Language.Chinese, "Chinese"]]) {
            for (const [theme, themeName] of [[Preferences.Light, "light"], [Preferences.Dark, "dark"]]) {
                for (const width of [480, 1280]) {
                    looks.push({ tag: `${languageName} ${themeName} ${width}`, language: language, theme: theme, width: width });
                }
            }
        }
        return looks;
    }

    function test_everything(look: var) {
        launch("");
        workspace.preferences.language.choice = look.language;
        workspace.preferences.theme = look.theme;
        resize(look.width);
        inspect("the first screen");
        for (const way of ["start", "join", "import", "feeds"]) {
            click(named(way));
            inspect(way);
            press(qsTranslate("ImportForm", "Back"));
        }
        click(named("sample"));
        waitForMember("robin");
        click(rowWith("Did anyone else catch the fireball?"));
        see("It crossed one of my Orion frames", named("replies"));
        inspect("a thread");
        if (look.width >= Theme.twoPanes) {
            inspectPopup(["communityMenu", "addFeed"]);
        }
        inspectPopup(["postMenu"]);
        inspectPopup(["postMenu", "remind"]);
        visit(`/quote/${session.navigator.subject}`, "fireball");
                for (const [channel, title, part] of [["notices", "Public night", "event"], ["notices", "Which eyepiece", "poll"],
                ["telescopes", "The club mirror", "acceptedAnswer"]]) {
            go(`/channels/${channel}`);
            go(`/topics/${rowWith(title, named("posts")).row.id}`);
            named(part, named("replies"));
            inspect(part);
        }
        for (const [path, landmark] of [["/home", "Algol dims"], ["/topics", "fireball"], ["/inbox", "<b>"], ["/saved", ""],
                ["/messages", "The gate key"], ["/members", "@tomas"], ["/channels", "telescopes"], ["/outbox", ""], ["/moderation", ""],
                ["/channels/telescopes", "Keeping dew off"], ["/messages/ines", "A bicycle rear light"],
                ["/members/kofi", "Meteor cameras"], ["/upcoming", "Public night"], ["/scheduled", ""], ["/new", ""]]) {
            visit(path, landmark);
        }
        for (const extra of ["addEvent", "addPoll", "hasClosing", "addTime"]) {
            named(extra).forceActiveFocus();
            keyClick(Qt.Key_Space);
        }
        inspect("a draft with an event, a poll and a time");
        for (const section of allNamed("removeSection")) {
            section.clicked();
        }
        inspectPopup(["destination"]);
        inspectPopup(["emoji"]);
        desk.paint("sky.png", 640, 480);
        desk.write("log.txt", "Clear");
        desk.drop("sky.png", named("drop"));
        desk.drop("log.txt", named("drop"));
        until(() => allNamed("draftFile").length === 2, "the files");
        inspect("a draft with files");
        click(named("send"));
        named("fileCard", named("replies"));
        inspect("a post with files");
        click(named("tile", named("replies")));
        named("viewer");
        inspect("the viewer");
        keyClick(Qt.Key_Escape);

        keyClick(Qt.Key_K, Qt.ControlModifier);
        inspect("search");
        type("firebal");
        see("<b>", named("searchResults"));
        inspect("search results");
        keyClick(Qt.Key_Escape);
        workspace.showSettings();
        for (const tab of ["General", "Notifications", "Muted words"]) {
            press(qsTranslate("SettingsDialog", tab), named("settings"));
            inspect(tab);
        }
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_F1);
        inspect("the keys");
    }

    Desk {
        id: desk
    }
    Auditor {
        id: auditor
    }
}
