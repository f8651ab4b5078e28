#include "tests/support/test_community.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// ada has asked an anonymous question.
struct Voters : World {
    Voters() { settle(); }

    void vote(Device& device, int choice) const {
        device.act("poll.vote", {{"post", post}, {"choices", QJsonArray{choice}}});
    }
    QString tallyOn(Device& device) const {
        return column(device.act("post.get", {{"post", post}}).value("poll")["options"].toArray(), "votes")
            .join(' ');
    }

    Device& ada = join("ada");
    Device& kit = join("kit");
    Device& lee = join("lee");
    QString post = ada.create(
        "post.create", {{"body", "Stay?"},
                        {"poll", QJsonObject{{"options", QJsonArray{"Yes", "No"}}, {"anonymous", true}}}});
};

} // namespace

class OrganisingTest : public QObject {
    Q_OBJECT

private slots:
    void anAnonymousVoteReachesNoOtherReplica() {
        Voters w;
        w.kit.act("sync.pause");
        w.vote(w.kit, 1);
        QCOMPARE(w.tallyOn(w.kit), "0 1");
        w.vote(w.lee, 0);
        QVERIFY(w.settle());
        w.kit.act("sync.resume");
        QVERIFY(w.settle());

        for (Device* device : {&w.ada, &w.kit, &w.lee, &w.join("max")}) {
            QCOMPARE(w.tallyOn(*device), "1 1");
            QCOMPARE(device->number(
                         "SELECT count(*) FROM anonymous_votes WHERE member <> (SELECT member FROM replica)"),
                     0);
            QCOMPARE(device->number("SELECT count(*) FROM poll_votes"), 0);
        }
        QCOMPARE(w.faults(), "");
    }

    void aRestoreCountsTheVotesAsTheyComeBack() {
        Voters w;
        const Backup before = w.host.backup();
        w.vote(w.kit, 1);
        w.vote(w.lee, 1);
        QVERIFY(w.settle());
        w.lee.act("sync.pause");
        w.host.restore(before);
        w.host.serve();
        QVERIFY(w.settle());
        QCOMPARE(w.tallyOn(w.ada), "0 1");

        w.vote(w.ada, 0);
        w.lee.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(w.tallyOn(w.ada), "1 2");
        QCOMPARE(w.faults(), "");
    }

    void aVoteThatArrivesAfterTheCloseIsListedAsNotSent() {
        Voters w;
        w.kit.act("sync.pause");
        w.vote(w.kit, 0);
        w.ada.act("poll.close", {{"post", w.post}});
        QVERIFY(w.settle());
        w.kit.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(w.tallyOn(w.kit), "0 0");
        QCOMPARE(w.kit.listed({}, "outbox.list", "message"), QStringList{"This poll has closed."});
    }

    void theServerPostsWhatWasScheduledWhileItsAuthorIsAway() {
        Voters w;
        const QString at = QDateTime::fromMSecsSinceEpoch(w.now + day, Qt::UTC).toString(Qt::ISODate);
        const QString id =
            w.kit.create("post.schedule",
                         {{"body", "Later"}, {"at", at}, {"files", QJsonArray{w.kit.addFile({}, "Agenda")}}});
        QVERIFY(w.settle());
        QCOMPARE(w.join("kit").listed({}, "schedule.list", "id"), QStringList{id});
        QCOMPARE(w.lee.number("SELECT count(*) FROM scheduled_posts"), 0);
        w.kit.act("sync.pause");
        w.skip(day);
        w.kit.community().settle();
        QCOMPARE(w.kit.listed({}, "schedule.list", "id"), QStringList{id});
        QVERIFY(w.settle());
        QCOMPARE(w.lee.act("post.get", {{"post", id}}).value("body"), "Later");

        w.kit.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(w.missingFiles(), QStringList());
        QCOMPARE(w.faults(), "");
    }

    void readMarksAreNotCountedAsWaiting() {
        Voters w;
        w.kit.act("sync.pause");
        w.kit.act("thread.read", {{"post", w.post}});
        w.vote(w.kit, 0);
        QCOMPARE(fieldsOf(w.kit.act("sync.status"), {"pending", "waiting"}), "2 1");
    }
};

QTEST_GUILESS_MAIN(OrganisingTest)
#include "organising_test.moc"
