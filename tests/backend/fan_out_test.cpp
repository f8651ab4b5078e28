#include "backend/channels/channels.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr int audience = 5000;

QString popularThread(TestCommunity& c, int followers) {
    QString post = c.post("kit");
    c.community().write([&](Transaction& tx) {
        for (int number = 0; number < followers; ++number) {
            const QString handle = QString("f%1").arg(number);
            execute(tx, {}, CreateMember{handle});
            execute(tx, handle, SetFollow{PostId{post}});
        }
    });
    return post;
}

qint64 told(TestCommunity& c) {
    return c.number("SELECT count(*) FROM inbox_items WHERE deleted = 0");
}

qint64 jobs(TestCommunity& c) {
    return c.number("SELECT count(*) FROM fan_out_jobs");
}

} // namespace

class FanOutTest : public QObject {
    Q_OBJECT

private slots:
    void everyoneIsForTheStaffAndTellsEachOnce() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "news"}});
        c.set("kit", "watch", "channel", "news");
        c.post("lee", "@everyone");
        c.post("ada", "`@everyone`\n\n> @everyone");
        QCOMPARE(told(c), 0);

        const QString post = c.post("ada", "@Everyone, and you @lee", {{"channel", "news"}});
        QCOMPARE(c.inbox("kit") + c.inbox("lee") + c.inbox("max") + c.inbox("ada"),
                 QStringList(3, "mention ada"));
        c.must("ada", "post.edit", {{"post", post}, {"body", "Sorry, @everyone"}});
        QCOMPARE(told(c), 3);
        c.must("ada", "reply.edit", {{"reply", c.reply("ada", post)}, {"body", "@everyone"}});
        QCOMPARE(told(c), 6);
        QCOMPARE(c.outcome({}, "member.create", {{"handle", "Everyone"}}), "conflict");
    }

    void everyoneInAPrivateChannelIsItsMembers() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "board"}, {"private", true}});
        c.must("ada", "membership.set", {{"channel", "board"}, {"member", "kit"}, {"on", true}});
        c.post("ada", "@everyone", {{"channel", "board"}});
        QCOMPARE(told(c), 1);
        QCOMPARE(c.unread("kit"), 1);
    }

    void everyoneInALargeCommunityIsAJobThatAnotherProcessFinishes() {
        TestCommunity c;
        popularThread(c, 1200);
        c.post("ada", "@everyone");
        QCOMPARE(jobs(c), 1);
        QCOMPARE(told(c), 0);
        c.community().doBackgroundWork();
        QCOMPARE(ctl(c.folder(), {"batch"}, jsonLine({{"do", "settle"}})).code, 0);
        QCOMPARE(told(c), 1203);
        QCOMPARE(c.number("SELECT count(DISTINCT member) FROM inbox_items WHERE type = 'mention'"), 1203);
    }

    void aKilledFanOutResumes() {
        TestCommunity c;
        const QString post = popularThread(c, audience);
        // Holds the job inside one of its transactions, so that the kill lands midway on any machine.
        c.tamper(
            isTestingPostgresql()
                ? "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN "
                  "PERFORM pg_sleep(600); END'; "
                  "CREATE TRIGGER stall AFTER INSERT ON inbox_items FOR EACH ROW WHEN (NEW.id = 2100) EXECUTE FUNCTION stall()"
                : "CREATE TRIGGER stall AFTER INSERT ON inbox_items WHEN NEW.id = 2100 BEGIN "
                  "SELECT count(*) FROM members a, members b, members c, members d WHERE a.id + b.id + c.id + d.id = 0; END");
        {
            CtlProcess process(flagsFor(c.folder()) << "batch");
            QCOMPARE(process.ask({{"as", "kit"}, {"do", "reply.create"}, {"post", post}, {"body", "News"}})
                         .value("ok"),
                     true);
            QTRY_VERIFY_WITH_TIMEOUT(told(c) >= 2000, patience);
            process.kill();
            QVERIFY(process.waitForFinished(patience));
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        }
        QCOMPARE(told(c), 2000);
        QCOMPARE(jobs(c), 1);
        c.tamper(isTestingPostgresql() ? "DROP FUNCTION stall CASCADE" : "DROP TRIGGER stall");
        c.must({}, "member.create", {{"handle", "late"}});
        c.set("late", "follow", "post", post);

        QCOMPARE(ctl(c.folder(), {"batch"}, jsonLine({{"do", "settle"}})).code, 0);
        QCOMPARE(told(c), audience);
        QCOMPARE(c.number("SELECT count(*) FROM unread_counts WHERE unread = 1"), audience);
        QCOMPARE(c.unread("late"), 0);
        QCOMPARE(jobs(c), 0);
        QCOMPARE(c.drift(), 0);
    }

    void onlyAnAudienceAboveAThousandWaits() {
        TestCommunity c;
        const QString post = popularThread(c, 1000);
        c.reply("kit", post);
        QCOMPARE(told(c), 1000);
        c.set("lee", "follow", "post", post);
        c.reply("kit", post);
        QCOMPARE(told(c), 1000);
        c.community().settle();
        QCOMPARE(told(c), 2001);
    }

    void aJobHeedsWhatHappenedWhileItWaited() {
        TestCommunity c;
        const QString post = popularThread(c, 1001);
        c.reply("kit", post, "@f900 @f901");
        c.must("f901", "inbox.delete", {{"item", column(c.list("f901", "inbox.list"), "id").value(0)}});
        c.set("f902", "block", "member", "kit");
        c.set("f903", "follow", "post", post, false);
        c.community().settle();
        QCOMPARE(c.inbox("f900"), QStringList{"mention kit"});
        QCOMPARE(c.inbox("f901") + c.inbox("f902") + c.inbox("f903"), QStringList());
        QCOMPARE(told(c), 998);
    }

    void aChannelsManyWatchersAreToldByAJob() {
        TestCommunity c;
        popularThread(c, 1001);
        c.must("ada", "channel.create", {{"name", "news"}});
        c.community().write([](Transaction& tx) {
            for (const QString& handle :
                 tx.db.column<QString>("SELECT handle FROM members WHERE handle LIKE 'f%'")) {
                execute(tx, handle, SetWatch{{"news"}});
            }
        });
        c.post("kit", "Hello @f900", {{"channel", "news"}});
        QCOMPARE(told(c), 1);
        c.set("lee", "watch", "channel", "news");
        c.community().settle();
        QCOMPARE(told(c), 1001);
        QCOMPARE(c.inbox("f900") + c.inbox("f901"), QStringList({"mention kit", "post kit"}));
        QCOMPARE(jobs(c), 0);
    }

    void deletingTheReplyStopsItsJob() {
        TestCommunity c;
        const QString reply = c.reply("kit", popularThread(c, 1001));
        QVERIFY(c.community().doBackgroundWork());
        QVERIFY(told(c) > 0 && jobs(c) == 1);
        c.must("kit", "reply.delete", {{"reply", reply}});
        c.community().settle();
        QCOMPARE(told(c), 0);
        QCOMPARE(jobs(c), 0);
    }
};

QTEST_GUILESS_MAIN(FanOutTest)
#include "fan_out_test.moc"
