#include "backend/store/schema.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// Lee has posted since the server's backup was made.
struct RestoreScene : World {
    RestoreScene() {
        post = lee.create("post.create", {{"body", "Newer than the backup"}});
        settle();
    }

    void restoreWhileLeeIsAway() {
        QVERIFY(settle());
        lee.act("sync.pause");
        host.restore(backup);
        host.serve();
    }

    void like(bool on) { kit.act("like.set", {{"post", post}, {"on", on}}); }
    QString counted(const QStringList& counters) {
        return fieldsOf(host.must({}, "post.get", {{"post", post}}), counters);
    }

    Device& kit = join("kit");
    Device& lee = join("lee");
    Backup backup = host.backup();
    QString post;
};

Backup firstVersionFile() {
    const QTemporaryDir directory;
    const QString file = directory.filePath("first.sqlite");
    const QString rows = R"(
PRAGMA application_id = 0x424c4659;
PRAGMA user_version = 1;
UPDATE head SET seq = 9, position = 9;
INSERT INTO community (seq, uuid, name) VALUES (1, '#c', 'Old');
INSERT INTO members (seq, uuid, position, created, handle, folded_handle, name, role)
    VALUES (2, '#a', 1, 1, 'ada', 'ada', 'Ada', 'admin');
INSERT INTO markers (seq, member, seen) VALUES (3, 1, 2);
INSERT INTO posts (seq, uuid, position, created, author, title, body) VALUES (4, '#1', 3, 1, 1, 'Title', 'Post');
INSERT INTO replies (seq, uuid, position, created, author, post, body) VALUES (5, '#2', 4, 1, 1, 1, 'Reply');
INSERT INTO post_likes (seq, position, created, member, target) VALUES (6, 5, 1, 1, 1);
INSERT INTO post_views (seq, post, total) VALUES (7, 1, 41);
INSERT INTO messages (seq, uuid, position, created, author, receiver, body) VALUES (8, '#3', 6, 1, 1, 1, 'Note');
)";
    QString script = readFile(":/schema/sqlite/001.sql") +
                     QString(rows).replace('#', "00000000-0000-7000-8000-00000000000");
    script.remove(QRegularExpression("^ *--.*$", QRegularExpression::MultilineOption));
    Database db(file);
    for (const QString& statement : script.trimmed().split(QRegularExpression("\n(?=[A-Z]+ )"))) {
        db.execute(statement);
    }
    return {{"", readFile(file)}};
}

} // namespace

/// Going on from an older file.
class RestoreTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayWaitsForItsTargetAndThenGoes() {
        RestoreScene s;
        s.kit.act("reply.create", {{"post", s.post}, {"body", "Waits"}});
        s.kit.act("post.view", {{"post", s.post}});
        s.kit.community().writeViews();
        s.kit.act("post.create", {{"body", "Does not wait"}});
        s.restoreWhileLeeIsAway();
        QVERIFY(s.settle());
        QCOMPARE(s.host.listed({}, "post.list", "body"), QStringList{"Does not wait"});
        QCOMPARE(s.kit.listed({}, "outbox.list", "do"), QStringList{"reply.create"});
        QCOMPARE(s.kit.listed({}, "outbox.list", "error"), QStringList{"not_found"});

        s.lee.act("sync.resume");
        QVERIFY(s.settle());
        QCOMPARE(s.counted({"replies", "views"}), "1 1");
        QCOMPARE(s.kit.listed({}, "outbox.list", "do"), QStringList());
        QCOMPARE(s.faults(), "");
    }

    void aReplayThatWaitsIsNotOvertaken() {
        RestoreScene s;
        s.like(true);
        QVERIFY(s.settle());
        s.restoreWhileLeeIsAway();
        s.like(false);
        s.host.policy.commands = {.burst = 1, .perSecond = 1}; // so that the post returns between the two
        s.host.crash();
        s.host.serve();
        QVERIFY(s.runUntil([&] { return s.kit.state().refused > 0; }));
        s.lee.act("sync.resume");
        QVERIFY(s.settle());
        QCOMPARE(s.counted({"likes"}), "0");
        QCOMPARE(s.faults(), "");
    }

    void aReplayGoesAsSoonAsTheMemberMakesItsTarget() {
        RestoreScene s;
        s.lee.act("channel.create", {{"name", "tea"}});
        QVERIFY(s.settle());
        s.kit.act("follow.set", {{"channel", "tea"}, {"on", true}});
        s.restoreWhileLeeIsAway();
        QVERIFY(s.settle());
        s.kit.act("channel.create", {{"name", "tea"}});
        s.kit.act("follow.set", {{"channel", "tea"}, {"on", false}});
        QVERIFY(s.settle());
        QCOMPARE(s.host.listed({}, "channel.list", "followers"), QStringList{"0"});
    }

    void aForgottenMemberRegistersAgainAndKeepsAll() {
        RestoreScene s;
        Device& max = s.join("max");
        max.act("message.send", {{"to", "kit"}, {"body", "Hello"}});
        QVERIFY(s.settle());
        s.kit.act("message.send", {{"to", "max"}, {"body", "Welcome"}});
        s.restoreWhileLeeIsAway();
        QVERIFY(s.runUntil([&] {
            return max.status().state == sync::LinkStatus::SignInNeeded && s.kit.state().refused == 1;
        }));
        QVERIFY(max.signIn(false));
        QVERIFY(!max.signIn(true));
        s.lee.act("sync.resume");
        QVERIFY(s.settle());
        QCOMPARE(max.listed({}, "message.list", "body", {{"member", "kit"}}).size(), 2);
        QCOMPARE(s.faults(), "");
    }

    void aFileOfTheFirstVersionOpensWholeAndCanBeServed() {
        World w(firstVersionFile());
        QCOMPARE(w.host.number("PRAGMA user_version"), schemaVersion);
        QCOMPARE(w.host.listed("ada", "message.list", "body", {{"member", "ada"}}), QStringList{"Note"});
        Device& kit = w.join("kit");
        const QJsonObject post = kit.act("post.list").value("items").toArray().at(0).toObject();
        QCOMPARE(fieldsOf(post, {"author", "title", "body", "replies", "likes", "views"}),
                 "ada Title Post 1 1 41");
        QCOMPARE(kit.listed({}, "reply.list", "body", {{"post", post["id"]}}), QStringList{"Reply"});
        QCOMPARE(w.faults(), "");
    }
};

QTEST_GUILESS_MAIN(RestoreTest)
#include "restore_test.moc"
