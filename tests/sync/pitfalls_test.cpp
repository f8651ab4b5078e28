#include "backend/channels/channels.h"
#include "backend/import/bring.h"
#include "backend/inbox/push.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/posts/likes.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "tests/support/test_community.h"
#include "tests/sync/rig/history.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;
using State = sync::ConnectionStatus::State;

namespace {

Arrivals arrivals(Device& device, qint64 position) {
    return device.community().read({}, [&](Reader& reader) { return arrivalsAfter(reader, position, 3); });
}

void message(Device& from, const QString& to, const QString& body) {
    from.act("message.send", {{"to", to}, {"body", body}});
}

} // namespace

/// What has gone wrong in the sync of other clients.
class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void aPostWhoseAnswerIsLostIsMadeOnce() {
        World w;
        Device& kit = w.join("kit");
        w.network.tamper = [](Way way, const QByteArray& frame) {
            return way == Way::Up ? QByteArrayList{frame} : QByteArrayList();
        };
        const QString post = kit.create("post.create", {{"body", "Once"}});
        w.run();
        QCOMPARE(w.host.listed({}, "post.list", "id"), QStringList{post});
        QCOMPARE(kit.state().pending, 1);

        w.network.tamper = {};
        w.host.crash();
        w.host.serve();
        kit.crash();
        QVERIFY(w.settle());
        QCOMPARE(w.eavesdropper.heard["commands"], 2);
        QCOMPARE(w.host.listed({}, "post.list", "id"), QStringList{post});
        QCOMPARE(kit.listed({}, "outbox.list", "id"), QStringList());
        QCOMPARE(w.faults(), "");
    }

    void byteOrderMarksMakeNoTwins() {
        World w;
        Device& kit = w.join("kit");
        kit.act("channel.create", {{"name", "tea"}});
        QVERIFY(w.settle());
        const QString marks(3, QChar::ByteOrderMark);
        for (const QString& name : {marks + "tea", marks}) {
            QVERIFY(failureOf([&] { w.host.community().execute("kit", CreateChannel{name}); }));
        }
        w.host.community().execute("kit", CreatePost{.body = marks + "Pasted"});
        QVERIFY(w.settle());
        QCOMPARE(kit.listed({}, "post.list", "body"), QStringList{"Pasted"});
        QCOMPARE(w.faults(), "");
    }

    void historyGoesOnPastTheRowsOfOneReading() {
        World w;
        w.join("kit");
        w.host.community().write([](Transaction& tx) {
            for (int number = 0; number < 2600; ++number) {
                execute(tx, {}, CreateMember{QString("m%1").arg(number)});
            }
        });
        QCOMPARE(w.join("lee").number("SELECT count(*) FROM members"), 2602);
    }

    void aJoinAmongManyMembersShowsHomeBeforeThemAll() {
        World w;
        Device& kit = w.join("kit");
        w.host.community().write([](Transaction& tx) {
            for (int number = 0; number < 2600; ++number) {
                execute(tx, {}, CreateMember{QString("m%1").arg(number)});
            }
        });
        const QString post = w.host.must("m7", "post.create", {{"body", "Hello"}}).value("id").toString();
        w.host.must("m8", "like.set", {{"post", post}, {"on", true}});
        w.host.must("m9", "reply.create", {{"post", post}, {"body", "Hi"}});
        w.host.must(kit.handle, "follow.set", {{"member", "m7"}, {"on", true}});
        QVERIFY(w.settle());

        int batches = 0;
        w.network.tamper = [&](Way way, const QByteArray& frame) {
            const bool isLater = way == Way::Down && frame.contains(R"("cursor")") && ++batches > 1;
            return isLater ? QByteArrayList() : QByteArrayList{frame};
        };
        Device& laptop = w.addDevice("kit");
        QVERIFY(!w.admit(laptop));
        QVERIFY(w.runUntil([&] { return !laptop.listed({}, "timeline.list", "id").isEmpty(); }));
        QCOMPARE(fieldsOf(laptop.act("post.get", {{"post", post}}), {"likes", "replies"}), "1 1");
        QCOMPARE(laptop.number("SELECT count(*) FROM members"), 4);

        w.network.tamper = {};
        w.host.must("m8", "like.set", {{"post", post}, {"on", false}});
        laptop.crash();
        QVERIFY(w.settle());
        QCOMPARE(w.faults(), "");
    }

    void aJoinInBulkCountsAsTheServerDoesAndKeepsHomeWhole() {
        World w;
        w.join("kit");
        w.host.community().write([](Transaction& tx) {
            for (int number = 0; number < 120; ++number) {
                const QString member = QString("m%1").arg(number);
                execute(tx, {}, CreateMember{member});
                execute(tx, "kit", SetFollow{Handle{member}});
                const PostId post{execute(tx, member, CreatePost{"Hello"}).id};
                const QString reply = execute(tx, "kit", CreateReply{post, "Hi"}).id;
                execute(tx, "m0", CreateReply{post, "Yes", reply});
                execute(tx, "m0", SetLike{post});
                execute(tx, "m0", SetLike{post, number % 3 != 0});
            }
        });
        Device& laptop = w.join("kit");
        QVERIFY(w.settle());
        QCOMPARE(w.faults(), "");

        laptop.community().settle(); // it now has a receive queue, which a batch of posts must reach
        QCOMPARE(laptop.number("SELECT count(*) FROM receive_queues"), 1);
        w.host.community().write([](Transaction& tx) {
            for (int number = 0; number < 40; ++number) {
                execute(tx, "m5", CreatePost{"News"});
            }
        });
        QVERIFY(w.settle());
        QCOMPARE(laptop.listed({}, "timeline.list", "id").size(), 160);
        QCOMPARE(w.faults(), "");
    }

    void aReplyToManyCostsAMemberOneBatch() {
        World w;
        const QString post = w.join("ada").act("post.create", {{"body", "Hello"}}).value("id").toString();
        QVERIFY(w.settle());
        w.host.community().write([&](Transaction& tx) {
            for (int number = 0; number < 2500; ++number) {
                const QString member = QString("m%1").arg(number);
                execute(tx, {}, CreateMember{member});
                execute(tx, member, SetFollow{PostId{post}});
            }
        });
        Device& last = w.join("zed");
        last.act("follow.set", {{"post", post}, {"on", true}});
        QVERIFY(w.settle());

        QByteArrayList heard;
        const auto eavesdrop = w.network.tap;
        w.network.tap = [&](Line& line, Way way, const QByteArray& frame) {
            eavesdrop(line, way, frame);
            if (line.handle == "zed" && frame.contains(R"("type":"batch")")) {
                heard << frame;
            }
        };
        w.host.must("m7", "reply.create", {{"post", post}, {"body", "News"}});
        QVERIFY(w.settle());
        w.network.tap = eavesdrop;
        QCOMPARE(heard.size(), 1);
        QVERIFY(heard[0].contains("News") && heard[0].count(R"("inbox_item")") == 1);
        QCOMPARE(w.faults(), "");
    }

    void aJoinIsSentAsFarAheadAsItAsks() {
        for (const auto& [window, fewest, most] : {std::tuple{0, 4, 4}, {5, 5, 5}, {1000, 6, 32}}) {
            World w(communityWithHistory());
            w.host.community().write([](Transaction& tx) {
                for (int number = 0; number < 100; ++number) {
                    execute(tx, "ada", CreatePost{longText()});
                }
            });
            int batches = 0;
            w.network.tamper = [&, asked = window](Way /*way*/, QByteArray frame) {
                batches += frame.contains(R"("type":"batch")") ? 1 : 0;
                frame.replace(R"("type":"got")", R"("type":"beat")");
                return QByteArrayList{
                    frame.replace(R"("window":32)", R"("window":)" + QByteArray::number(asked))};
            };
            QVERIFY(!w.admit(w.addDevice("kit")));
            w.run();
            QVERIFY2(batches >= fewest && batches <= most, QByteArray::number(batches));
        }
    }

    void messagesWaitThroughADayAndARestart() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        w.host.crash();
        for (const char* body : {"One", "Two", "Three"}) {
            message(kit, "lee", body);
        }
        for (int attempts = 0; attempts < 24; ++attempts) {
            w.run();
            w.skip(day / 24);
        }
        QCOMPARE(kit.status().state, State::Offline);
        kit.crash();
        w.host.serve();
        QVERIFY(w.runUntil([&] { return lee.act("inbox.counts").value("total") == 3; }));
        QVERIFY(w.settle());
        QCOMPARE(lee.listed({}, "message.list", "body", {{"member", "kit"}}),
                 QStringList({"Three", "Two", "One"}));
        QCOMPARE(w.faults(), "");
    }

    void anItemThatArrivesReadIsNotAnnounced() {
        World w;
        Device& kit = w.join("kit");
        Device& phone = w.join("lee");
        Device& laptop = w.join("lee");
        const qint64 position = arrivals(laptop, 0).position;
        laptop.act("sync.pause");
        message(kit, "lee", "Read elsewhere");
        QVERIFY(w.settle());
        QCOMPARE(arrivals(phone, position).count, 1);
        phone.act("inbox.read", {{"all", true}});
        QVERIFY(w.settle());

        laptop.act("sync.resume");
        while (w.turn()) {
            QVERIFY(arrivals(laptop, position).pushes.empty());
            QCOMPARE(arrivals(laptop, position).count, 0);
        }
        QCOMPARE(laptop.listed({}, "inbox.list", "read"), QStringList{"true"});
    }

    void aClockADayAheadChangesNothing() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        kit.skew = day;
        kit.act("follow.set", {{"member", "lee"}, {"on", true}});
        for (const char* body : {"Early", "Late"}) {
            kit.act("inbox.read", {{"all", true}});
            kit.act("timeline.mark");
            for (Device* device : {&kit, &lee}) {
                device->act("post.create", {{"body", device->handle + " @kit " + body}});
                QVERIFY(w.settle());
                w.skip(second);
            }
        }
        const QStringList bodies{"lee @kit Late", "kit @kit Late", "lee @kit Early", "kit @kit Early"};
        for (Device* device : {&kit, &lee}) {
            QCOMPARE(device->listed({}, "post.list", "body"), bodies);
            for (const QString& created : device->listed({}, "post.list", "created")) {
                QVERIFY(QDateTime::fromString(created, Qt::ISODateWithMs).toMSecsSinceEpoch() <= w.now);
            }
        }
        QCOMPARE(kit.listed({}, "inbox.list", "read"), QStringList({"false", "true"}));
        QCOMPARE(fieldsOf(kit.act("timeline.counts"), {"total", "new"}), "4 1");
        QCOMPARE(w.faults(), "");
    }

    void aSilentLineIsNoticedAndLeavesNoHole() {
        World w;
        Device& kit = w.join("kit");
        w.network.lines.back().isSilent = true;
        const qint64 silentSince = w.now;
        QStringList posts;
        const auto post = [&] {
            posts.prepend(w.host.must("kit", "post.create", {{"body", "Meanwhile"}}).value("id").toString());
        };
        QVERIFY(w.runUntil([&] { return post(), kit.status().state != State::UpToDate; }));
        QVERIFY(w.now - silentSince <= 30 * second);
        QCOMPARE(kit.status().state, State::Offline);
        QCOMPARE(kit.status().error, "The connection has gone silent.");

        QVERIFY(w.runUntil([&] { return post(), kit.status().state == State::UpToDate; }));
        w.run();
        QCOMPARE(kit.listed({}, "post.list", "id"), posts);
        QCOMPARE(w.faults(), "");
    }

    void aLocalCommunityIsNotReplacedByAnEmptyServer() {
        World w;
        Device& local = w.addDevice("kit");
        local.must({}, "member.create", {{"handle", "kit"}});
        local.must("kit", "post.create", {{"body", "Mine"}});
        const Backup before = local.backup();
        QCOMPARE(local.signIn(true).value_or(Failure(Error::Invalid, {})).error, Error::Conflict);
        QVERIFY(local.backup() == before);
        QVERIFY(w.eavesdropper.heard.isEmpty());
    }

    void broughtPostsKeepTheirDatesAndTellNobody() {
        TestCommunity local({"kit", "lee"});
        local.now -= 100 * day;
        local.post("kit", "Older, @lee");
        local.post("lee", "Not kit's");
        local.now += day;
        local.post("kit", "Newer", {{"title", "A topic"}});
        const std::vector<BringPost> posts = local.community().read("kit", importer::ownPosts);

        World w;
        Device& kit = w.join("kit");
        Device& laptop = w.join("kit");
        Device& lee = w.join("lee");
        lee.act("follow.set", {{"member", "kit"}, {"on", true}});
        const auto bring = [&](Device& device) {
            int brought = 0;
            device.community().write([&](Transaction& tx) { brought = importer::bringPosts(tx, {}, posts); });
            return brought;
        };
        QCOMPARE(bring(kit), 2);
        QCOMPARE(bring(kit), 0);
        QVERIFY(w.settle());
        QCOMPARE(bring(kit) + bring(laptop), 0);
        for (const char* field : {"id", "title", "body", "created"}) {
            QCOMPARE(lee.listed({}, "post.list", field),
                     column(local.list({}, "post.list", {{"member", "kit"}}), field));
        }
        QCOMPARE(lee.listed({}, "inbox.list", "type"), QStringList());
        QCOMPARE(fieldsOf(lee.act("timeline.counts"), {"total", "new"}), "2 0");
        QCOMPARE(w.faults(), "");
    }
};

QTEST_GUILESS_MAIN(PitfallsTest)
#include "pitfalls_test.moc"
