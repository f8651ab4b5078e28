import QtQuick
import Belfry

WindowTest {
    name: "Lists"

    // Kit's Home, with lee's posts all seen. Returns their ids, oldest first.
    function launchWithPosts(count: int): var {
        rig.makeCommunity();
        rig.send("kit", "follow.set", { member: "lee", on: true });
        const ids = Array.from(rig.postMany("lee", count));
        rig.send("kit", "timeline.mark", {});
        launch("kit");
        waitForLists();
        return ids;
    }

    function pageDown(list: var, times: int) {
        list.forceActiveFocus();
        for (let done = 0; done < times; ++done) {
            keyClick(Qt.Key_PageDown);
            waitForLists();
        }
    }

    // Each row in view, with where the window draws it.
    function inView(list: var): var {
        waitForLists();
        const edge = list.mapToItem(null, 0, 0).y;
        return Array.from({ length: list.count }, (unused, index) => list.itemAtIndex(index))
            .filter(item => item)
            .map(item => ({ id: item.row.id, y: Math.round(item.mapToItem(null, 0, 0).y), height: item.height }))
            .filter(row => row.y + row.height > edge && row.y < edge + list.height)
            .map(row => `${row.id} at ${row.y}`);
    }

    function test_nothingMovesWhenFarRowsAreLetGoOrComeBack() {
        rig.makeCommunity();
        const ids = Array.from(rig.postMany("lee", 700));
        launch("kit");
        go("/members/lee");
        const withPosts = () => all(item => item instanceof PagedList && item.rows.keyAt(0) === ids[699])[0];
        until(withPosts, "the posts");
        const list = withPosts();
        list.goTo(ids[50], 0);
        until(() => list.rows.earlier === 400, "the rows to go");
        verify(inView(list)[0].startsWith(ids[50]));

        const topmost = () => ids.indexOf(inView(list)[0].split(" ")[0]);
        while (list.rows.earlier === 400) {
            const before = topmost();
            list.scrollBy(-list.height);
            const step = topmost() - before;
            verify(step > 0 && step <= inView(list).length, `a page up passed ${step} rows`);
        }
        compare(list.rows.earlier, 200);

        list.forceActiveFocus();
        keyClick(Qt.Key_Home);
        until(() => list.atStart, "the start");
        verify(inView(list)[0].startsWith(ids[699]));
    }

    function test_nothingMovesWhenPostsArriveAbove() {
        launchWithPosts(40);
        const list = named("posts");
        pageDown(list, 2);
        const before = inView(list);
        verify(before.length > 3 && !list.atStart);
        const newest = rig.postMany("lee", 30)[29];
        until(() => list.rows.keyAt(0) === newest, "the new posts");
        compare(inView(list), before);

        press("30 new posts");
        verify(inView(list)[0].startsWith(newest));
        until(() => allNamed("newPosts").length === 0, "the button to go");
        compare(rig.send("kit", "timeline.counts", {}).new, 0);
    }

    function test_nothingMovesWhenARowAboveGrows() {
        launchWithPosts(40);
        const list = named("posts");
        pageDown(list, 1);
        const before = inView(list);
        const index = list.rows.indexOf(before[0].split(" ")[0]) - 1;
        const above = until(() => list.itemAtIndex(index), "the row above");
        const height = above.height;
        rig.send("lee", "post.edit", { post: above.row.id, title: "Now with a title", body: "And more words. ".repeat(20) });
        until(() => list.itemAtIndex(index)?.height > height, "the row to grow");
        compare(inView(list), before);
    }

    function test_nothingMovesWhenThePostAboveItsRepliesGrows() {
        rig.makeCommunity();
        const id = post("lee", { body: "Clay or iron?" });
        for (let count = 0; count < 20; ++count) {
            reply("max", id, `Reply ${count}`);
        }
        launch("kit");
        go(`/topics/${id}`);
        const list = named("replies");
        see("Reply 0", list);
        pageDown(list, 1);
        const before = inView(list);
        verify(before.length > 3 && !list.atStart);
        rig.send("lee", "post.edit", { post: id, body: "A paragraph.\n\n".repeat(10) + "The end." });
        see("The end.", list);
        compare(inView(list), before);
    }

    function test_aRestartComesBackToTheSamePost() {
        launchWithPosts(120);
        pageDown(named("posts"), 9);
        const before = inView(named("posts"));
        verify(before.length > 3 && !named("posts").atStart);
        quit();
        rig.postMany("lee", 5);
        launch("kit");
        compare(inView(named("posts")), before);
        see("5 new posts");
    }

    function test_scrollingLoadsMore() {
        const ids = launchWithPosts(120);
        const list = named("posts");
        verify(list.count < ids.length, "the first page is not the whole list");
        until(() => {
            mouseWheel(list, list.width / 2, list.height / 2, 0, -1200);
            return list.count === ids.length;
        }, "the last page");
        compare(ids.map((id, index) => list.rows.keyAt(ids.length - 1 - index)), ids);
    }
}
