#include "backend/members/follows.h"
#include "backend/posts/likes.h"
#include "backend/posts/posts.h"
#include "backend/timeline/home.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// Reads twice, since the first read may come from the facts and the second from a queue.
QStringList home(TestCommunity& c, const QString& member) {
    const QStringList first = column(c.list(member, "timeline.list"), "post");
    c.community().settle();
    const bool agree = column(c.list(member, "timeline.list"), "post") == first && c.drift() == 0;
    return agree ? first : QStringList{"the queue differs from the facts"};
}

QString counts(TestCommunity& c, const QString& member) {
    return fieldsOf(c.must(member, "timeline.counts"), {"total", "new"});
}

void addWaysToFollowLee() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<int>("starFollowers");
    QTest::newRow("pushed") << "member" << 1000;
    QTest::newRow("star") << "member" << 1;
    QTest::newRow("channel") << "channel" << 1000;
}

void followLeeAsTheRowSays(TestCommunity& c) {
    QFETCH(QString, kind);
    QFETCH(int, starFollowers);
    c.must("ada", "settings.set", {{"star_followers", starFollowers}});
    c.must("ada", "channel.create", {{"name", "lee"}});
    c.set("kit", "follow", kind, "lee");
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePresent() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        const QString byLee = c.post("lee", "x", {{"channel", "tea"}});
        const QString byMax = c.post("max", "x", {{"channel", "tea"}});
        const QString mine = c.post("kit");
        QCOMPARE(home(c, "kit"), QStringList{mine});
        c.set("kit", "follow", "member", "lee");
        QCOMPARE(home(c, "kit"), QStringList({mine, byLee}));
        c.set("kit", "follow", "channel", "tea");
        QCOMPARE(home(c, "kit"), QStringList({mine, byMax, byLee}));
        c.set("kit", "follow", "member", "lee", false);
        c.must("max", "post.delete", {{"post", byMax}});
        QCOMPARE(home(c, "kit"), QStringList({mine, byLee}));
        c.set("kit", "follow", "channel", "tea", false);
        QCOMPARE(home(c, "kit"), QStringList{mine});
    }

    void aPostStandsAtItsNewestEvent() {
        TestCommunity c;
        c.set("kit", "follow", "member", "lee");
        c.set("kit", "follow", "member", "max");
        const QStringList posts = c.postMany("lee", 2);
        QCOMPARE(home(c, "kit"), reversed(posts));
        c.set("max", "repost", "post", posts[0]);
        QCOMPARE(home(c, "kit"), posts);
        QCOMPARE(column(c.list("kit", "timeline.list"), "reposted_by"), QStringList({"max", "-"}));
        c.set("max", "repost", "post", posts[0], false);
        QCOMPARE(home(c, "kit"), reversed(posts));
    }

    void theMarkerNeverMovesBack() {
        TestCommunity c({"lee"});
        c.post("lee");
        c.must({}, "member.create", {{"handle", "kit"}});
        c.set("kit", "follow", "member", "lee");
        QCOMPARE(counts(c, "kit"), "1 0");
        const QStringList posts = c.postMany("lee", 2);
        c.post("kit");
        QCOMPARE(counts(c, "kit"), "4 2");
        const Cursor older = c.community().ask("kit", ListTimeline{}).entries.at(2).cursor;
        c.community().execute("kit", MarkTimeline{older.rank});
        QCOMPARE(counts(c, "kit"), "4 1");
        c.must("kit", "timeline.mark");
        c.community().execute("kit", MarkTimeline{older.rank});
        QCOMPARE(counts(c, "kit"), "4 0");
        c.must("lee", "post.delete", {{"post", posts[1]}});
        c.must("kit", "timeline.mark");
        c.set("lee", "repost", "post", posts[0]);
        QCOMPARE(counts(c, "kit"), "3 1");
    }

    void olderPostsMoveUpToFillTheCap_data() { addWaysToFollowLee(); }
    void olderPostsMoveUpToFillTheCap() {
        TestCommunity c;
        followLeeAsTheRowSays(c);
        const QStringList posts = reversed(c.postMany("lee", 800, "lee"));
        QCOMPARE(home(c, "kit"), posts.mid(0, 480));
        QCOMPARE(counts(c, "kit"), "480 480");
        c.community().write([&](Transaction& tx) {
            for (const QString& post : posts.mid(0, 200)) {
                execute(tx, "lee", DeletePost{{post}});
            }
        });
        QCOMPARE(home(c, "kit"), posts.mid(200, 480));
        QCOMPARE(column(c.list({}, "post.list", {{"channel", "lee"}}), "id"), posts.mid(200));
    }

    void aFloorLeavesOutOnlyWhatIsBelowIt_data() { addWaysToFollowLee(); }
    void aFloorLeavesOutOnlyWhatIsBelowIt() {
        TestCommunity c;
        followLeeAsTheRowSays(c);
        c.set("kit", "follow", "member", "max");
        const QStringList posts = c.postMany("lee", 800, "lee");
        c.set("max", "repost", "post", posts[400]);
        c.post("kit");
        for (const int queues : {0, 1}) {
            QCOMPARE(c.number("SELECT count(*) FROM receive_queues"), queues);
            c.community().read("kit", [](Reader& reader) {
                const auto whole = Timelines().of(reader.db, reader.me.id());
                QCOMPARE(std::ssize(whole), 480);
                for (const int above : {0, 1, 2, 10, 11, 479}) {
                    QCOMPARE(Timelines(whole[size_t(above)].position).of(reader.db, reader.me.id()),
                             std::vector(whole.begin(), whole.begin() + above));
                }
                QCOMPARE(Timelines(0).of(reader.db, reader.me.id()), whole);
            });
            QCOMPARE(home(c, "kit").size(), 480);
        }
    }

    void blockedPostsTakeNoPlace() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        c.set("kit", "follow", "channel", "tea");
        c.set("kit", "follow", "member", "max");
        const QString old = c.post("ada", "x", {{"channel", "tea"}});
        c.set("max", "repost", "post", c.postMany("lee", 1000, "tea").first());
        c.set("kit", "block", "member", "lee");
        QCOMPARE(home(c, "kit"), QStringList{old});
        c.set("kit", "block", "member", "lee", false);
        QCOMPARE(home(c, "kit").size(), 480);
    }

    void starsComeAndGoUnnoticed() {
        TestCommunity c;
        c.must("ada", "settings.set", {{"star_followers", 2}});
        c.set("kit", "follow", "member", "lee");
        QStringList posts;
        for (const bool isStar : {false, true, false, true}) {
            c.set("max", "follow", "member", "lee", isStar);
            QCOMPARE(home(c, "kit"), posts);
            posts.prepend(c.post("lee"));
            QCOMPARE(c.number("SELECT count(*) FROM received_events"), isStar ? 0 : posts.size());
            QCOMPARE(home(c, "kit"), posts);
        }
    }

    void anUnreadQueueDoesNotGrowForEver() {
        TestCommunity c;
        c.set("kit", "follow", "member", "lee");
        QCOMPARE(home(c, "kit"), QStringList());
        QStringList posts = c.postMany("lee", 1000);
        QCOMPARE(c.number("SELECT count(*) FROM received_events"), 1000);
        posts << c.post("lee");
        QCOMPARE(c.number("SELECT count(*) FROM received_events"), 0);
        QCOMPARE(home(c, "kit"), reversed(posts).mid(0, 480));
    }

    void starsFollowedOverAnotherConnectionShow() {
        TestCommunity c;
        c.must("ada", "settings.set", {{"star_followers", 2}});
        c.set("max", "follow", "member", "lee");
        c.set("ada", "follow", "member", "lee");
        const QStringList posts{c.post("lee")};
        Community other(c.folder());
        for (const bool follows : {false, true, false, true}) {
            other.execute("kit", SetFollow{Handle{"lee"}, follows});
            QCOMPARE(home(c, "kit"), follows ? posts : QStringList());
        }
        for (const int starFollowers : {10, 2}) {
            c.must("ada", "settings.set", {{"star_followers", starFollowers}});
            QCOMPARE(home(c, "kit"), posts);
        }
    }

    void manySourcesMergeInOrder() {
        TestCommunity c;
        c.must("ada", "settings.set", {{"star_followers", 2}});
        c.must("ada", "channel.create", {{"name", "tea"}});
        c.set("kit", "follow", "channel", "tea");
        c.set("ada", "follow", "member", "lee");
        for (const char* member : {"lee", "max"}) {
            c.set("kit", "follow", "member", member);
        }
        QStringList posts;
        for (const int run : {170, 41, 11, 10, 1}) { // around the depths to which a source is read
            posts << c.postMany("lee", run) << c.postMany("max", run) << c.postMany("ada", run, "tea")
                  << c.postMany("lee", run, "tea");
            QCOMPARE(home(c, "kit"), reversed(posts).mid(0, 480));
        }
    }

    void cachesNoticeAnotherConnection() {
        TestCommunity c;
        c.must("ada", "settings.set", {{"star_followers", 1}});
        c.must("ada", "channel.create", {{"name", "tea"}});
        c.set("kit", "follow", "member", "lee");
        c.set("kit", "follow", "channel", "tea");
        QCOMPARE(home(c, "kit"), QStringList());
        Community other(c.folder());
        const QString inChannel = other.execute("max", CreatePost{.body = "x", .channel = "tea"}).id;
        const QString reposted = other.execute("ada", CreatePost{.body = "x"}).id;
        other.execute("lee", SetRepost{{reposted}});
        QCOMPARE(home(c, "kit"), QStringList({reposted, inChannel}));
        other.execute("ada", DeletePost{{reposted}});
        other.execute("ada", DeletePost{{inChannel}});
        QCOMPARE(home(c, "kit"), QStringList());
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
