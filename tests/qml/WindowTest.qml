import QtQuick
import QtQuick.Templates as T
import QtTest
import Belfry
import BelfryTests

// What every test stands on: the real window on a data folder of its own, and the hands and eyes to use it.
TestCase {
    readonly property alias rig: rig
    readonly property Workspace workspace: rig.workspace
    readonly property Session session: workspace ? workspace.session : null
    readonly property int patience: 20000
    property Main window

    function init() {
        failOnWarning(/.?/);
    }

    function cleanup() {
        quit();
        rig.removeData();
    }

    // Looks more often than tryVerify does, and returns what it found.
    function poll(condition: var): var {
        const deadline = Date.now() + patience;
        let result = condition();
        for (; !result && Date.now() < deadline; result = condition()) {
            wait(1);
        }
        return result;
    }

    function until(condition: var, what: string): var {
        const result = poll(condition);
        verify(result, `waited for ${what}`);
        return result;
    }

    function launch(handle: string) {
        rig.openWorkspace(handle);
        window = main.createObject(null, { workspace: workspace }) as Main;
        window.requestActivate();
        until(() => window.active && workspace.stage !== Workspace.Opening, "the window");
    }

    function quit() {
        if (window) {
            window.destroy();
            until(() => !window, "the window to go");
        }
        rig.closeWorkspace();
    }

    function resize(width: int) {
        window.width = width;
        until(() => window.contentItem.width === width, "the new width");
    }

    function go(path: string) {
        session.navigator.open(path);
    }

    function post(author: string, fields: var): string {
        return rig.send(author, "post.create", fields).id;
    }

    function reply(author: string, post: string, body: string): string {
        return rig.send(author, "reply.create", { post: post, body: body }).id;
    }

    function rootOf(item: Item): Item {
        return item.parent ? rootOf(item.parent) : item;
    }

    // The visible items that pass, within `scope` or else the whole window with its menus and dialogs.
    function all(passes: var, scope: var): var {
        const found = [];
        const visit = item => {
            if (item.visible) {
                if (passes(item)) {
                    found.push(item);
                }
                for (let index = 0; index < item.children.length; ++index) {
                    visit(item.children[index]);
                }
            }
        };
        visit(scope ?? rootOf(window.contentItem));
        return found;
    }

    function allNamed(name: string, scope: var): var {
        return all(item => item.objectName === name, scope);
    }

    function named(name: string, scope: var): var {
        return until(() => allNamed(name, scope)[0], `an item named ${name}`);
    }

    // What an item draws, after any markup in it has been read.
    function wordsOf(item: var): string {
        if (item instanceof TextEdit || item instanceof TextInput) {
            return item.getText(0, item.length);
        }
        return item instanceof Text ? item.text : "";
    }

    function shows(words: string, scope: var): bool {
        return all(item => wordsOf(item).includes(words), scope).length > 0;
    }

    function see(words: string, scope: var) {
        until(() => shows(words, scope), `"${words}"`);
    }

    function seeNo(words: string, scope: var) {
        until(() => !shows(words, scope), `"${words}" to go`);
    }

    // The row of a list that shows these words.
    function rowWith(words: string, scope: var): var {
        return until(() => all(item => item.row !== undefined && shows(words, item), scope)[0], `a row with "${words}"`);
    }

    function waitForLayout() {
        verify(rig.waitForLayout(window), "the layout comes to rest");
    }

    function waitForLists() {
        until(() => all(item => item instanceof SteadyList && !item.settled).length === 0, "the lists");
        waitForLayout();
    }

    function click(item: Item) {
        until(() => item.enabled, `${item} to be enabled`);
        waitForLists();
        mouseClick(item);
    }

    // Clicks the topmost button or menu item with this text.
    function press(text: string, scope: var) {
        click(until(() => all(item => item instanceof T.AbstractButton && item.text === text, scope).pop(), `the button "${text}"`));
    }

    function type(text: string) {
        for (const character of text) {
            keyClick(character);
        }
    }

    function retype(text: string) {
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function waitForMember(handle: string) {
        until(() => workspace.stage === Workspace.Open && session.status.me.handle === handle, `@${handle}'s session`);
    }

    // Or the tests would run while this file is being created, when the engine holds back errors in bindings.
    when: windowShown

    Rig {
        id: rig
    }
    Component {
        id: main

        Main {}
    }
}
