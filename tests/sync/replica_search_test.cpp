#include "backend/facts/fact_writer.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QStringList found(Device& device, const QString& text) {
    return device.listed({}, "search", "snippet", {{"text", text}});
}

} // namespace

class ReplicaSearchTest : public QObject {
    Q_OBJECT

private slots:
    void whatArrivesIsFoundAsItNowStands() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        const QString post = lee.create("post.create", {{"body", "clay"}});
        QVERIFY(w.settle());
        QCOMPARE(found(kit, "clay"), QStringList{"clay"});
        lee.act("post.edit", {{"post", post}, {"body", "iron"}});
        QVERIFY(w.settle());
        QCOMPARE(found(kit, "clay") + found(kit, "iron"), QStringList{"iron"});

        kit.community().write(eraseAllFacts);
        QCOMPARE(kit.texts("SELECT body FROM search_index"), QStringList());
    }

    void aJoinBringsLongTextsInAnyScriptWhole() {
        World w;
        Device& lee = w.join("lee");
        QStringList bodies;
        for (qsizetype number = 1; number <= 300; ++number) { // enough for several batches
            bodies << QString("n%1 ").arg(number) + QString("茶𠮷😀").repeated(5 * number);
            lee.create("post.create", {{"body", bodies.last()}});
        }
        QVERIFY(w.settle());
        Device& kit = w.join("kit");
        QVERIFY(w.settle());
        QCOMPARE(kit.texts("SELECT body FROM posts ORDER BY position"), bodies);
        QCOMPARE(found(kit, "n300 茶").size(), 1);
    }

    void anUndoneRowLeavesNothingToTheNextWithItsId_data() {
        QTest::addColumn<int>("days");
        QTest::newRow("on the same day") << 0;
        QTest::newRow("on the next") << 1;
    }
    void anUndoneRowLeavesNothingToTheNextWithItsId() {
        QFETCH(int, days);
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        const QString post = lee.create("post.create", {{"body", "Soon gone"}});
        const QString other = lee.create("post.create", {{"body", "Here to stay"}});
        QVERIFY(w.settle());
        kit.act("sync.pause");
        kit.act("reply.create", {{"post", post}, {"body", "clay"}});
        QCOMPARE(found(kit, "clay"), QStringList{"clay"});
        w.skip(days * qint64{86'400'000});
        lee.act("post.delete", {{"post", post}});
        lee.act("reply.create", {{"post", other}, {"body", "iron"}});
        QVERIFY(w.settle());
        kit.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(found(kit, "clay") + found(kit, "iron"), QStringList{"iron"});
        QCOMPARE(w.faults(), "");
    }
};

QTEST_GUILESS_MAIN(ReplicaSearchTest)
#include "replica_search_test.moc"
