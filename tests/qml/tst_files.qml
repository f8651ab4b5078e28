import QtQuick
import BelfryTests

WindowTest {
    name: "Files"

    function added(author: string, name: string, fields: var): var {
        return Object.assign(rig.send(author, "file.add", { path: desk.path(name) }).file, fields);
    }

    function waitForPicture(scope: var) {
        until(() => allNamed("picture", scope).some(picture => picture.shown), "a picture");
    }

        function test_aGifPlays() {
        rig.makeCommunity();
        desk.writeBase64("blink.gif", "R0lGODlhCAAIAPAAAP8AAAAAACH5BAACAAAAIf8LTkVUU0NBUEUyLjADAQAAACwAAAAACAAIAAACB4SPqcvtXQAAIfkE"
            + "AAIAAAAsAAAAAAgACACAAAD/AAAAAgeEj6nL7V0AADs=");
        const id = post("lee", { body: "Red and blue", files: [added("lee", "blink.gif", { width: 8, height: 8 })] });
        launch("kit");
        go(`/topics/${id}`);
        until(() => named("animation", named("replies")).frames > 2, "its two frames to repeat");
    }

    function test_aPastedPictureSurvivesARestartAndIsPosted() {
        rig.makeCommunity();
        launch("kit");
        go("/new");
        click(named("body"));
        desk.copyPicture();
        keySequence(StandardKey.Paste);
        click(named("alt"));
        type("A teal field");
        quit();

        launch("kit");
        go("/new");
        compare(named("alt").text, "A teal field");
        click(named("send"));
        waitForPicture(named("replies"));
        const file = rig.send("", "post.get", { post: session.navigator.subject }).files[0];
        compare([file.alt, file.width, file.height], ["A teal field", 300, 200]);

        click(named("tile", named("replies")));
        waitForPicture(named("viewer"));
        see("A teal field", named("viewer"));
        keyClick(Qt.Key_Escape);
        until(() => allNamed("viewer").length === 0, "the viewer to close");
    }

    function test_aDroppedFileIsSentAndSaved() {
        rig.makeCommunity();
        desk.write("minutes.txt", "We met.");
        desk.write("empty.txt", "");
        launch("kit");
        go("/messages/lee");
        waitForLists();
        desk.drop("empty.txt", named("drop"));
        see("“empty.txt” was not attached. The file is empty.");
        desk.drop("minutes.txt", named("drop"));
        named("draftFile");
        click(named("send"));

        const card = named("fileCard");
        compare(card.name, "minutes.txt");
        const chooser = named("saveChooser");
        chooser.hash = rig.send("lee", "message.list", { member: "kit" }).items[0].files[0].hash;
        chooser.chosen([desk.url("copy.txt")]);
        see("Saved as");
        compare(desk.read("copy.txt"), "We met.");
    }

    function test_aFileThatMayNameAPlaceGoesOnlyAfterAsking() {
        rig.makeCommunity();
        desk.write("photo.heic", "....ftypheic and a place");
        launch("kit");
        go("/messages/lee");
        waitForLists();
        desk.drop("photo.heic", named("drop"));
        see("This may show where you were");
        press("Cancel");
        seeNo("This may show where you were");
        compare(allNamed("draftFile").length, 0);

        desk.drop("photo.heic", named("drop"));
        press("Attach as it is");
        named("draftFile");
    }

    function test_anAvatarIsShownEverywhere() {
        rig.makeCommunity();
        desk.paint("me.jpg", 900, 600);
        launch("kit");
        go("/members/kit");
        press("Edit profile");
        named("avatarPicker").choice.choose(desk.url("me.jpg"));
        named("avatarPicture", named("avatarPicker"));
        press("Save");
        until(() => allNamed("avatarPicker").length === 0 && allNamed("avatarPicture").length >= 2, "the avatars");
    }

    function test_nothingMovesWhenAPictureLoadsAbove() {
        rig.makeCommunity();
        desk.paint("a.png", 600, 400);
        const file = added("ada", "a.png", { width: 600, height: 400 });
        const id = post("ada", { body: "Look", files: [file] });
        reply("lee", id, "Being read");
        rig.tamper("DELETE FROM files");
        launch("kit");
        go(`/topics/${id}`);
        see("This picture cannot be shown", named("replies"));
        waitForLists();
        const place = () => rowWith("Being read", named("replies")).mapToItem(null, 0, 0).y;
        const before = place();

        added("ada", "a.png", {});
        waitForPicture(named("replies"));
        waitForLists();
        compare(place(), before);
    }

    Desk {
        id: desk
    }
}
