#include "backend/files/contents.h"
#include "backend/files/keeping.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr qint64 week = qint64{7} * 24 * 60 * 60 * 1000;

/// kit's, for a week from now.
QString schedule(TestCommunity& c, QJsonObject fields) {
    fields["at"] = QDateTime::fromMSecsSinceEpoch(c.now + week, Qt::UTC).toString(Qt::ISODateWithMs);
    return c.must("kit", "post.schedule", fields)["id"].toString();
}

void wait(TestCommunity& c, qint64 milliseconds) {
    c.now += milliseconds;
    c.community().settle();
}

} // namespace

class SchedulingTest : public QObject {
    Q_OBJECT

private slots:
    void itIsItsAuthorsAloneUntilItIsDue() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        const QString id = schedule(c, {{"body", "Hello @lee"},
                                        {"channel", "tea"},
                                        {"poll", QJsonObject{{"options", QJsonArray{"A", "B"}}}}});
        c.must("ada", "channel.edit", {{"channel", "tea"}, {"name", "leaves"}});
        wait(c, week - 1);
        QCOMPARE(c.list("kit", "post.list").size() + c.list("lee", "schedule.list").size() + c.unread("lee"),
                 0);
        QCOMPARE(fieldsOf(c.list("kit", "schedule.list").first().toObject(), {"id", "body", "channel"}),
                 id + " Hello @lee leaves");
        QCOMPARE(c.outcome("ada", "schedule.cancel", {{"post", id}}), "not_found");
        QCOMPARE(c.community().timeToNextWork(), std::chrono::milliseconds(1));

        wait(c, 1);
        QCOMPARE(fieldsOf(c.get("post", id), {"author", "channel"}), "kit leaves");
        QVERIFY(c.get("post", id).contains("poll"));
        QCOMPARE(c.inbox("lee"), QStringList{"mention kit"});
        QCOMPARE(c.list("kit", "schedule.list").size(), 0);
        QCOMPARE(c.outcome("kit", "schedule.cancel", {{"post", id}}), "not_found");
        QCOMPARE(c.drift(), 0);
    }

    void whatCannotBePostedIsRefusedAtOnce() {
        TestCommunity c;
        QCOMPARE(c.outcome("kit", "post.schedule", {{"body", " "}, {"at", "2040-01-01T00:00Z"}}), "invalid");
        QCOMPARE(c.outcome("kit", "post.schedule",
                           {{"body", "x"}, {"channel", "none"}, {"at", "2040-01-01T00:00Z"}}),
                 "not_found");
        const QString id = schedule(c, {{"body", "x"}});
        QCOMPARE(c.outcome("kit", "post.schedule", {{"id", id}, {"body", "x"}, {"at", "2040-01-01T00:00Z"}}),
                 "conflict");
        c.must("kit", "schedule.cancel", {{"post", id}});
        wait(c, week);
        QCOMPARE(c.list({}, "post.list").size(), 0);
    }

    void oneThatIsRefusedLaterIsKeptWithTheReason() {
        TestCommunity c;
        const QString id = schedule(c, {{"body", "Kept"}});
        c.set("ada", "suspension", "member", "kit");
        wait(c, week);
        c.set("ada", "suspension", "member", "kit", false);
        wait(c, week);
        QCOMPARE(fieldsOf(c.list("kit", "schedule.list").first().toObject(), {"body", "message"}),
                 "Kept You are suspended. You can read, but not write.");
        c.must("kit", "schedule.set", {{"post", id}, {"at", "2020-01-01T00:00Z"}});
        wait(c, 0);
        QCOMPARE(c.get("post", id).value("body"), "Kept");
    }

    void oneFromABackupWaitsForItsAuthor() {
        TestCommunity c;
        const QString id = schedule(c, {{"body", "Perhaps cancelled"}});
        c.tamper(QString("UPDATE community SET restored = %1").arg(c.now + 1000));
        wait(c, week);
        QCOMPARE(c.list({}, "post.list").size(), 0);
        c.must("kit", "schedule.set", {{"post", id}, {"at", "2020-01-01T00:00Z"}});
        wait(c, 0);
        QCOMPARE(c.list({}, "post.list").size(), 1);
    }

    void itsFilesAreKeptForIt() {
        TestCommunity c;
        c.community().write([&](Transaction& tx) { files::add(tx, find(tx.db, Handle{"kit"}), "Minutes"); });
        const QJsonArray attached{QJsonObject{{"hash", files::hashOf("Minutes")}, {"name", "minutes.txt"}}};
        const QString id = schedule(c, {{"body", ""}, {"files", attached}});
        QCOMPARE(c.outcome("lee", "post.create", {{"body", ""}, {"files", attached}}), "not_found");
        for (int day = 0; day < 7; ++day) {
            c.community().write(files::tidy);
            wait(c, week / 7);
        }
        QCOMPARE(c.get("post", id).value("files")[0]["size"], 7);
        QCOMPARE(c.drift(), 0);
    }
};

QTEST_GUILESS_MAIN(SchedulingTest)
#include "scheduling_test.moc"
