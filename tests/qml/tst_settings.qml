import QtQuick
import Belfry

WindowTest {
    name: "Settings"

    // Text size changes the window's least size, which the offscreen platform says that it cannot pass on.
    function init() {
        failOnWarning(/^(?!This plugin does not support propagateSizeHints)/);
    }

    function openSettings(part: string) {
        keyClick(Qt.Key_Comma, Qt.ControlModifier);
        press(part, named("settings"));
    }

    function tabTo(name: string) {
        for (let stops = 0; stops < 40 && window.activeFocusItem.Accessible.name !== name && window.activeFocusItem.text !== name; ++stops) {
            keyClick(Qt.Key_Tab);
        }
        compare(window.activeFocusItem.Accessible.name || window.activeFocusItem.text, name);
    }

    function isWithin(item: Item, frame: Item): bool {
        const box = item.mapToItem(frame, 0, 0, item.width, item.height);
        return box.x >= 0 && box.y >= 0 && box.x + box.width <= frame.width + 1 && box.y + box.height <= frame.height + 1;
    }

    function test_byKeyboardAloneAndKept() {
        rig.makeCommunity();
        launch("ada");
        keyClick(Qt.Key_Comma, Qt.ControlModifier);
        named("settings");
        tabTo("System");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        verify(Theme.dark);
        tabTo("Close to the tray");
        keyClick(Qt.Key_Space);
        tabTo("Notifications");
        keyClick(Qt.Key_Return);
        tabTo("Quiet hours");
        keyClick(Qt.Key_Return);
        tabTo("From");
        type("2130");
        tabTo("Until");
        type("25:00");
        keyClick(Qt.Key_Down);
        see("07:45", named("quietUntil"));
        tabTo("Likes: sound");
        keyClick(Qt.Key_Space);
        tabTo("Reminders: popup");
        keyClick(Qt.Key_Space);

        quit();
        launch("ada");
        const kept = workspace.preferences;
        compare([kept.dark, kept.closeToTray, kept.alert("like").sounds, kept.alert("reminder").popsUp], [true, false, true, false]);
        compare([kept.quiet.hasHours, kept.quiet.from, kept.quiet.until], [true, 21 * 60 + 30, 7 * 60 + 45]);
    }

    function test_textSizeKeysStopAtEitherEnd() {
        launch("");
        const width = window.width;
        for (const [key, scale] of [[Qt.Key_Plus, 1.5], [Qt.Key_Minus, 0.85], [Qt.Key_0, 1]]) {
            for (let times = 0; times < 5; ++times) {
                keyClick(key, Qt.ControlModifier);
            }
            compare(Theme.scale, scale);
            compare(window.width, width);
        }
    }

    function test_everyControlComesIntoViewInTheSmallestWindow_data(): var {
        return [{ tag: "85%", percent: 85 }, { tag: "100%", percent: 100 }, { tag: "150%", percent: 150 }];
    }

    function test_everyControlComesIntoViewInTheSmallestWindow(row: var) {
        rig.makeCommunity();
        rig.send("ada", "mute.set", { word: "a phrase that is too long for any one line of this dialog", on: true });
        launch("ada");
        window.minimumWidth = window.minimumHeight = 0;
        workspace.preferences.textPercent = row.percent;
        workspace.preferences.quiet.hasHours = true;
        window.height = 480;
        resize(360);
        for (const part of ["General", "Notifications", "Muted words"]) {
            openSettings(part);
            waitForLayout();
            const dialog = named("settings");
            verify(isWithin(dialog, window.contentItem));
            const sheet = all(item => item instanceof ScrollingColumn, dialog)[0];
            const unreached = new Set(all(item => item.activeFocusOnTab && item.enabled, sheet));
            verify(unreached.size > 1);
            for (let stops = 0; stops < 40 && unreached.size > 0; ++stops) {
                keyClick(Qt.Key_Tab);
                const control = window.activeFocusItem;
                verify(!unreached.delete(control) || isWithin(control, sheet), `${control} is in view`);
                verify(control.Accessible.name || control.text, `${control} has a name`);
            }
            compare(unreached.size, 0);
            keyClick(Qt.Key_Escape);
        }
    }

    function test_mutingWords() {
        rig.makeCommunity();
        launch("ada");
        openSettings("Muted words");
        see("No words are muted");
        click(named("wordToMute"));
        type("<b>spoiler");
        keyClick(Qt.Key_Return);
        until(() => named("wordToMute").text === "", "the field to clear");
        compare(named("mutedWord").text, "<b>spoiler");
        compare(rig.send("ada", "mute.list", {}).words, ["<b>spoiler"]);

        named("wordToMute").text = "x".repeat(1000);
        press("Mute");
        named("refusal");
        compare(named("wordToMute").length, 1000);
        click(named("mutedWord"));
        see("No words are muted");
    }

    function test_doNotDisturbShowsInTheSidebarWhileItIsOn() {
        rig.makeCommunity();
        launch("ada");
        openSettings("Notifications");
        click(named("doNotDisturb"));
        press("For an hour");
        keyClick(Qt.Key_Escape);
        see("Do not disturb until", named("quietNote"));
        click(named("quietNote"));
        press("Turn off do not disturb");
        seeNo("Do not disturb");
    }

    function test_theLanguageCanBeChosenOnTheFirstScreen() {
        launch("");
        openSettings("General");
        press("简体中文");
        see("设置", named("settings"));
    }
}
