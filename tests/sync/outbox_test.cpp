#include "backend/core/json.h"
#include "backend/posts/posts.h"
#include "backend/synthetic/seeded_random.h"
#include "tests/support/test_community.h"
#include "tests/sync/rig/history.h"
#include "tests/sync/rig/workload.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;
using State = sync::ConnectionStatus::State;

namespace {

QString post(Device& device, const QString& body) {
    return device.create("post.create", {{"body", body}});
}

/// In one transaction. Returns the bodies, newest first.
QStringList postMany(Device& device, int count) {
    QStringList bodies;
    device.community().write([&](Transaction& tx) {
        while (bodies.size() < count) {
            bodies.prepend(QString::number(bodies.size()));
            execute(tx, {}, CreatePost{.body = bodies.first()});
        }
    });
    return bodies;
}

QStringList bodiesOn(Node& node) {
    return node.texts("SELECT body FROM posts ORDER BY position DESC");
}

} // namespace

class OutboxTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalBlocksNothingAndIsRetriedOrDiscarded() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        lee.act("block.set", {{"member", "kit"}, {"on", true}});
        QVERIFY(w.settle());
        kit.act("message.send", {{"to", "lee"}, {"body", "Sorry"}});
        kit.act("message.send", {{"to", "lee"}, {"body", "Never mind"}});
        post(kit, "Behind them");
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(lee), QStringList{"Behind them"});
        QCOMPARE(kit.listed({}, "message.list", "body", {{"member", "lee"}}), QStringList());
        const QJsonObject first = kit.act("outbox.list").value("items").toArray().at(0).toObject();
        QCOMPARE(fieldsOf(first, {"do", "state", "error"}), "message.send refused forbidden");
        QCOMPARE(fieldsOf(first["command"].toObject(), {"body"}), "Sorry");

        lee.act("block.set", {{"member", "kit"}, {"on", false}});
        QVERIFY(w.settle());
        const QStringList refused = kit.listed({}, "outbox.list", "id");
        QCOMPARE(refused.size(), 2);
        QVERIFY(kit.create("outbox.retry", {{"item", refused[0]}}) != refused[0]);
        kit.act("outbox.discard", {{"item", refused[1]}});
        QCOMPARE(fieldsOf(kit.send({}, "outbox.retry", {{"item", refused[0]}}), {"error"}), "not_found");
        QVERIFY(w.settle());
        QCOMPARE(lee.listed({}, "message.list", "body", {{"member", "kit"}}), QStringList{"Sorry"});
        QCOMPARE(kit.listed({}, "outbox.list", "id"), QStringList());
        QCOMPARE(w.faults(), "");
    }

    void aDamagedCommandIsSetAsideAndTheRestFlows_data() {
        QTest::addColumn<QString>("damage");
        QTest::newRow("cut off") << "command = substr(command, 1, 30)";
        QTest::newRow("not UTF-8") << "command = replace(command, 'Damaged', CAST(x'c328' AS TEXT))";
        QTest::newRow("an empty time") << R"(command = '{"do":"reminder.set","post":"x","at":""}')";
        QTest::newRow("its id") << "uuid = 'broken'";
    }

    void aDamagedCommandIsSetAsideAndTheRestFlows() {
        QFETCH(const QString, damage);
        World w;
        Device& kit = w.join("kit");
        post(kit, "Damaged");
        kit.community().write([&](Transaction& tx) { tx.db.execute("UPDATE outbox SET " + damage); });
        post(kit, "Behind it");
        w.host.must("kit", "post.create", {{"body", "From elsewhere"}});
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(kit), QStringList({"Behind it", "From elsewhere"}));
        QCOMPARE(kit.listed({}, "outbox.list", "error"), QStringList{"invalid"});
        kit.act("outbox.discard", {{"item", kit.listed({}, "outbox.list", "id").first()}});
        QCOMPARE(w.faults(), "");
    }

    void everyAcceptedCommandSurvivesWritingAndRereading() {
        World w(communityWithHistory());
        Device& ada = w.join("ada");
        ada.act("sync.pause");
        SeededRandom random(11);
        Ledger ledger(w.host);
        Workload workload(random, ledger);
        for (int count = 0; count < 400; ++count) {
            workload.act(ada);
        }
        const QString thread = post(ada, "\uFEFF\"\\\u2028 字 😀");
        for (const char* time :
             {"0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z", "9999-12-31T23:59:59+14:00"}) {
            ada.act("reminder.set", {{"post", thread}, {"at", time}});
        }
        for (const char* time :
             {"0001-01-01T00:00:00+01:00", "9999-12-31T23:59:59-05:00", "9999-12-31T24:00:00Z"}) {
            QCOMPARE(fieldsOf(ada.send({}, "reminder.set", {{"post", thread}, {"at", time}}), {"error"}),
                     "invalid");
        }
        const QStringList stored = ada.texts("SELECT command FROM outbox");
        QVERIFY(stored.size() > 200);
        for (const QString& json : stored) {
            QCOMPARE(compactJson(Command::fromJson(parseJsonObject(json.toUtf8())).toJson()), json.toUtf8());
        }
    }

    void aWaitingCommandCanBeCancelledUntilItHasGone() {
        World w;
        Device& kit = w.join("kit");
        post(kit, "Cancelled");
        post(kit, "Sent");
        const QStringList items = kit.listed({}, "outbox.list", "id");
        kit.act("outbox.discard", {{"item", items[0]}});
        QCOMPARE(bodiesOn(kit), QStringList{"Sent"});
        kit.work();
        QCOMPARE(fieldsOf(kit.send({}, "outbox.discard", {{"item", items[1]}}), {"error"}), "conflict");
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.host), QStringList{"Sent"});
        QCOMPARE(w.faults(), "");
    }

    void aBatchRerunsOnlyAFewOfALongOutbox() {
        World w;
        Device& kit = w.join("kit");
        w.host.setDiskFull(true);
        postMany(kit, 2000);
        w.run();
        const qint64 before = kit.number("SELECT seq FROM head");
        w.host.must("kit", "post.create", {{"body", "From elsewhere"}});
        w.run();
        QVERIFY(bodiesOn(kit).contains("From elsewhere"));
        QVERIFY(kit.number("SELECT seq FROM head") - before < 200); // each row written takes one
        w.host.setDiskFull(false);
        QVERIFY(w.settle());
        QCOMPARE(w.faults(), "");
    }

    void aStaleEditIsKeptAndOwnEditsNeverConflict() {
        World w;
        Device& laptop = w.join("kit");
        Device& desktop = w.join("kit");
        const QString id = post(laptop, "First");
        const auto edit = [&](Device& device, const char* body) {
            device.act("post.edit", {{"post", id}, {"body", body}});
        };
        for (const char* body : {"Second", "Cancelled", "Third"}) {
            edit(laptop, body);
        }
        laptop.act("outbox.discard", {{"item", laptop.listed({}, "outbox.list", "id").at(2)}});
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(desktop), QStringList{"Third"});

        laptop.act("sync.pause");
        edit(laptop, "Stale");
        edit(desktop, "Newer");
        QVERIFY(w.settle());
        laptop.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(laptop), QStringList{"Newer"});
        QCOMPARE(laptop.listed({}, "outbox.list", "error"), QStringList{"conflict"});

        laptop.act("outbox.retry", {{"item", laptop.listed({}, "outbox.list", "id").first()}});
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(desktop), QStringList{"Stale"});
        QCOMPARE(w.faults(), "");
    }

    void aReplacedTextLeavesTheOutboxAtOnce() {
        World w;
        Device& kit = w.join("kit");
        kit.act("post.delete", {{"post", post(kit, "Secret")}});
        QVERIFY(w.settle());
        QCOMPARE(kit.number("SELECT count(*) FROM outbox"), 0);
    }

    void largePostsCountTheirBytesAndMembersTakeTurns() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        w.host.policy.commands = {.burst = 640, .perSecond = 10};
        w.host.crash();
        w.host.serve();
        QVERIFY(w.settle());
        for (int count = 0; count < 30; ++count) {
            post(kit, QString(65'000, ','));
        }
        while (kit.work()) {
        }
        post(lee, "Short");
        lee.work();
        w.network.carryAll();
        w.host.work();
        QVERIFY(bodiesOn(w.host).contains("Short"));
        QVERIFY(bodiesOn(w.host).size() < 12);
        w.run();
        QCOMPARE(bodiesOn(w.host).size(), 21);
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.host).size(), 31);
    }

    void outcomesAreForgottenOnceNoDeviceCanHaveMissedThem() {
        World w;
        Device& kit = w.join("kit");
        post(kit, "Long ago");
        QVERIFY(w.settle());
        const auto outcomesKept = [&] {
            w.host.community().write(server::CommandReceiver::forgetOldOutcomes);
            return w.host.number("SELECT count(*) FROM outcomes");
        };
        w.skip(100 * day);
        QCOMPARE(outcomesKept(), 1);
        QVERIFY(w.settle());
        QCOMPARE(outcomesKept(), 0);
    }

    void readAllCannotSwallowWhatArrivedLater() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        kit.act("follow.set", {{"member", "lee"}, {"on", true}});
        post(lee, "Seen, @kit");
        QVERIFY(w.settle());
        kit.act("sync.pause");
        post(lee, "Unseen, @kit");
        QVERIFY(w.settle());
        w.skip(second);
        kit.act("inbox.read", {{"all", true}});
        kit.act("timeline.mark");
        kit.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(kit.listed({}, "inbox.list", "read"), QStringList({"false", "true"}));
        QCOMPARE(fieldsOf(kit.act("timeline.counts"), {"total", "new"}), "2 1");
        QCOMPARE(w.faults(), "");
    }

    void pendingThingsAreMarkedAndSortAfterConfirmedOnes() {
        World w;
        Device& kit = w.join("kit");
        const QString thread = post(kit, "Thread");
        QVERIFY(w.settle());
        kit.skew = -day;
        w.host.setDiskFull(true);
        post(kit, "Pending");
        kit.act("reply.create", {{"post", thread}, {"body", "Pending"}});
        kit.act("message.send", {{"to", "kit"}, {"body", "Pending"}});
        w.skip(second);
        w.host.must("kit", "post.create", {{"body", "Confirmed"}});
        w.host.must("kit", "reply.create", {{"post", thread}, {"body", "Confirmed"}});
        w.host.must("kit", "message.send", {{"to", "kit"}, {"body", "Confirmed"}});
        const auto shown = [&](const char* field) {
            return (kit.listed({}, "post.list", field) +
                    kit.listed({}, "reply.list", field, {{"post", thread}}) +
                    kit.listed({}, "message.list", field, {{"member", "kit"}}))
                .join(' ');
        };
        w.run();
        const QString bodies = "Pending Confirmed Thread Confirmed Pending Pending Confirmed";
        QCOMPARE(shown("body"), bodies);
        QCOMPARE(shown("pending"), "true - - - true true -");

        w.host.setDiskFull(false);
        QVERIFY(w.settle());
        QCOMPARE(shown("body"), bodies);
        QCOMPARE(shown("pending"), "- - - - - - -");
    }

    void aRepostMadeAgainMovesUpInABuiltTimeline() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        kit.act("follow.set", {{"member", "lee"}, {"on", true}});
        const QString reposted = post(lee, "Reposted");
        lee.act("repost.set", {{"post", reposted}, {"on", true}});
        const QString newer = post(lee, "Newer");
        QVERIFY(w.settle());
        QCOMPARE(kit.listed({}, "timeline.list", "post"), QStringList({newer, reposted}));
        kit.community().settle();
        for (const bool on : {false, true}) {
            lee.act("repost.set", {{"post", reposted}, {"on", on}});
        }
        QVERIFY(w.settle());
        QCOMPARE(kit.listed({}, "timeline.list", "post"), QStringList({reposted, newer}));
        QCOMPARE(w.faults(), "");
    }

    void anotherCommunityAtTheAddressGetsNoTokenAndChangesNothing() {
        World w;
        Device& kit = w.join("kit");
        post(kit, "Sent");
        QVERIFY(w.settle());
        const Backup ours = w.host.backup();
        w.host.community().write(
            [](Transaction& tx) { tx.db.execute("UPDATE community SET uuid = ?", {newId()}); });
        w.host.crash();
        w.host.serve();
        w.run();
        post(kit, "Unsent");
        const Backup before = kit.backup();
        w.eavesdropper.heard.clear();
        QVERIFY(w.runUntil([&] { return w.eavesdropper.heard["hello"] >= 6; }));
        QCOMPARE(kit.status().state, State::Offline);
        QVERIFY(kit.status().error.startsWith("Another community"));
        QCOMPARE(kit.signIn(false).value_or(Failure(Error::Invalid, {})).error, Error::Conflict);
        QVERIFY(!w.eavesdropper.heard.contains("sign_in"));
        QVERIFY(kit.backup() == before);

        w.host.restore(ours);
        w.host.serve();
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.host), QStringList({"Unsent", "Sent"}));
    }

    void aRevokedTokenKeepsTheOutbox() {
        World w;
        Device& kit = w.join("kit");
        w.host.must("kit", "device.revoke", {{"device", w.host.texts("SELECT uuid FROM devices").value(0)}});
        w.run();
        QCOMPARE(kit.status().state, State::SignInNeeded);
        post(kit, "Kept");
        kit.crash();
        w.run();
        QCOMPARE(kit.status().state, State::SignInNeeded);
        QCOMPARE(kit.listed({}, "outbox.list", "state"), QStringList{"pending"});
        QCOMPARE(bodiesOn(w.host), QStringList());

        QVERIFY(!kit.signIn(false));
        QVERIFY(w.runUntil([&] { return kit.state().pending == 0; }));
        QCOMPARE(bodiesOn(w.host), QStringList{"Kept"});
    }

    void aFullDiskOnTheServerPutsCommandsOffInOrder() {
        World w;
        Device& kit = w.join("kit");
        w.host.setDiskFull(true);
        post(kit, "First");
        kit.work();
        w.network.carryAll();
        w.host.work();
        w.host.setDiskFull(false);
        post(kit, "Second"); // which is sent before the bad news arrives
        w.run();
        QCOMPARE(bodiesOn(w.host), QStringList());
        QCOMPARE(kit.listed({}, "outbox.list", "state"), QStringList({"pending", "pending"}));
        QVERIFY(kit.status().error.contains("storage"));

        QVERIFY(w.runUntil([&] { return kit.state().pending == 0; }));
        QCOMPARE(bodiesOn(w.host), QStringList({"Second", "First"}));
        QCOMPARE(kit.status(), sync::ConnectionStatus{State::UpToDate});
    }

    void aRateLimitPutsCommandsOffInOrder() {
        World w;
        w.host.policy.commands = {.burst = 5, .perSecond = 1};
        w.host.crash();
        w.host.serve();
        Device& kit = w.join("kit");
        QStringList bodies = postMany(kit, 20);
        w.run();
        QCOMPARE(bodiesOn(w.host), bodies.last(5));
        QVERIFY(w.runUntil([&] {
            if (bodies.size() < 30) {
                bodies.prepend(QString::number(bodies.size()));
                post(kit, bodies.first());
            }
            return kit.state().pending == 0;
        }));
        QCOMPARE(bodiesOn(w.host), bodies);
        QCOMPARE(kit.state().refused, 0);
        QCOMPARE(w.faults(), "");
    }

    void aLongOutboxDrainsWithLittleRework() {
        constexpr int count = 5000;
        World w;
        Device& kit = w.join("kit");
        const QStringList bodies = postMany(kit, count);
        const qint64 start = w.now;
        const qint64 written = kit.number("SELECT seq FROM head");
        QVERIFY(w.runUntil([&] { return kit.state().pending == 0; }));
        QVERIFY(w.now - start <= 5 * second);
        // Counted in rows, which unlike seconds does not depend on the computer.
        QCOMPARE_LT(kit.number("SELECT seq FROM head") - written, 10 * count);
        QVERIFY(bodiesOn(w.host) == bodies);
        QCOMPARE(w.eavesdropper.heard["retry"], 0);
        QCOMPARE(w.faults(), "");
    }

    void aFileThatCannotBeReadIsNotTriedWithoutPause() {
        World w;
        Device& kit = w.join("kit");
        kit.community().write([](Transaction& tx) {
            tx.db.execute("ALTER TABLE replica RENAME COLUMN paused TO unreadable");
            tx.touch();
        });
        w.run();
        QCOMPARE(kit.status().state, State::Offline);
    }
};

QTEST_GUILESS_MAIN(OutboxTest)
#include "outbox_test.moc"
