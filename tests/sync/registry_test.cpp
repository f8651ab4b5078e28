#include "backend/archive/archive.h"
#include "backend/core/json.h"
#include "backend/facts/cascade.h"
#include "backend/facts/fact_reader.h"
#include "backend/facts/fact_writer.h"
#include "backend/facts/registry.h"
#include "backend/facts/relation.h"
#include "backend/members/facts.h"
#include "backend/messages/facts.h"
#include "backend/outbox/rebase.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// The field that names whose it is, or else who alone receives it.
const char* ownerOf(const FactKind& kind) {
    return kind.owner == nullptr && kind.audience.size() == 1 ? kind.audience.front() : kind.owner;
}

/// A fact of any kind, made up from its declaration alone. It is kit's, and all that it refers to is ada's.
class SampleFact {
public:
    /// Stores what it refers to, but not the fact itself.
    SampleFact(Community& community, const FactKind& ofKind) : kind(ofKind) {
        community.write([&](Transaction& tx) { json = madeUp(tx, kind, "kit"); });
    }

    void store(Transaction& tx) {
        if (!m_conversation.isEmpty()) { // which kit's copy holds only once they are in it
            FactWriter(tx).store(kinds::conversation, m_conversation);
        }
        row = FactWriter(tx).store(kind, json);
        if (kind == kinds::conversation) {
            setRelation(tx, {kinds::conversationMembership, find(tx.db, Handle{"kit"}), row}, true);
        }
    }

    bool isForEveryone() const {
        return kind.audience.empty() && scopeSql(kind, &ScopeSql::conversation, "f").isEmpty();
    }
    void store(Community& community) {
        community.write([&](Transaction& tx) { store(tx); });
    }

    /// Whether a copy has it, with every field as it was made.
    bool isIn(Community& community) const {
        return community.read({}, [&](Reader& reader) {
            FactReader all(reader.db, FactReader::unlimited, Seals::None);
            all.read(kind, "1 = 1", {});
            return std::ranges::any_of(all.finish(),
                                       [&](const Fact& fact) { return parseJsonObject(fact.json) == json; });
        });
    }

    /// A column of the row that one of its references leads to.
    QString columnOfTarget(const char* reference, const char* column) const {
        return QString("SELECT %1 FROM %2 WHERE uuid = '%3'")
            .arg(column, kind.field(reference).targetKind().table, json[QLatin1String(reference)].toString());
    }

    const FactKind& kind;
    QJsonObject json;
    RowId row = 0;

private:
    QJsonObject madeUp(Transaction& tx, const FactKind& made, const QString& handle) {
        const Moment moment = tx.nextMoment();
        QJsonObject fact{{"fact", made.name}};
        for (const FactField& field : made.fields) {
            const QByteArray name = field.name;
            if (field.type == FactField::Id) {
                fact[name] = newId();
            } else if (field.type == FactField::Number) {
                fact[name] = name == "position" ? moment.position : moment.created;
            } else if (field.example != nullptr) {
                fact[name] = field.example;
            } else if (field.type == FactField::Name ||
                       (field.type == FactField::Text &&
                        QByteArrayList{"name", "body", "words"}.contains(name))) {
                fact[name] = QString("sample%1").arg(moment.position);
            } else if (field.type == FactField::Reference && field.targetKind() == kinds::member) {
                fact[name] =
                    tx.db
                        .value<QString>("SELECT uuid FROM members WHERE handle = ?",
                                        {name == ownerOf(made) ? handle : (handle == "kit" ? "ada" : "kit")})
                        .value_or("");
            } else if (field.type == FactField::Reference && field.targetKind() != made &&
                       !(made == kinds::message && name == "conversation")) { // it has a receiver instead
                fact[name] = idOfOne(tx, field.targetKind());
            }
        }
        return fact;
    }

    QString idOfOne(Transaction& tx, const FactKind& target) {
        if (!m_ids.contains(&target)) {
            const QJsonObject fact = madeUp(tx, target, "ada");
            FactWriter(tx).store(target, fact);
            m_ids[&target] = fact["uuid"].toString();
            if (target == kinds::conversation) {
                m_conversation = fact;
            }
        }
        return m_ids[&target];
    }

    QHash<const FactKind*, QString> m_ids;
    QJsonObject m_conversation;
};

void addKinds(const std::function<bool(const FactKind&)>& fits) {
    QTest::addColumn<QString>("name");
    for (const FactKind& kind : factKinds()) {
        if (!kind.isSingleton() && fits(kind)) {
            QTest::newRow(kind.name) << kind.name;
        }
    }
}

const FactKind& kindUnderTest() {
    QFETCH(QString, name);
    return *findKind(name);
}

bool isAnyKind(const FactKind& /*kind*/) {
    return true;
}

bool isReplicated(const FactKind& kind) {
    return !kind.isReceipt;
}

QString liveRowsOf(const FactKind& kind) {
    return QString("SELECT count(*) FROM %1 WHERE %2")
        .arg(kind.table, kind.hasTombstones() ? "deleted = 0" : "1 = 1");
}

/// ada, kit and lee on a server. Only kit has a device so far.
struct ThreeMembers : World {
    ThreeMembers() {
        host.must({}, "member.create", {{"handle", "ada"}});
        kit = &join("kit");
    }

    Device* kit;
};

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindRefersOnlyToEarlierOnes() {
        for (const FactKind& kind : factKinds()) {
            for (const FactField& field : kind.fields) {
                QVERIFY2(field.type != FactField::Reference || orderOf(field.targetKind()) <= orderOf(kind),
                         kind.name);
            }
            QVERIFY2(kind.since <= schemaVersion, kind.name);
        }
    }

    void itIsCountedAndRecounted_data() {
        addKinds([](const FactKind& kind) { return !kind.counters.empty(); });
    }
    void itIsCountedAndRecounted() {
        TestCommunity c;
        SampleFact fact(c.community(), kindUnderTest());
        const auto counts = [&] {
            QList<qint64> values;
            for (const Counter& counter : fact.kind.counters) {
                if (counter.column != nullptr) {
                    values << c.number(fact.columnOfTarget(counter.reference, counter.column));
                }
            }
            return values;
        };
        const QList<qint64> before = counts();
        QList<qint64> raised = before;
        std::ranges::for_each(raised, [](qint64& value) { ++value; });
        fact.store(c.community());
        QCOMPARE(counts(), raised);
        QCOMPARE(c.drift(), 0);

        const Counter& last = fact.kind.counters.back();
        c.tamper(QString("UPDATE %1 SET %2 = 99")
                     .arg(fact.kind.field(last.reference).targetKind().table, last.column));
        QVERIFY(c.drift() > 0);
        c.must({}, "check", {{"repair", true}});
        QCOMPARE(counts(), raised);

        c.community().write([&](Transaction& tx) { deleteFacts(tx, fact.kind, Selection::only(fact.row)); });
        QCOMPARE(counts(), before);
    }

    void windowsLearnOfIt_data() { addKinds(isAnyKind); }
    void windowsLearnOfIt() {
        TestCommunity c;
        SampleFact fact(c.community(), kindUnderTest());
        c.community().takeChanges();
        fact.store(c.community());
        const std::optional<Changes> taken = c.community().takeChanges();
        QVERIFY(taken);
        const Changes changes = taken.value_or(Changes());
        QCOMPARE(changes.sweeping, fact.kind.showsEverywhere);
        QVERIFY(fact.kind.windowKey == nullptr ||
                changes.touches(fact.json[QLatin1String(fact.kind.windowKey)].toString()));
        for (const char* parent : fact.kind.parents) {
            QVERIFY2(changes.touches(fact.json[QLatin1String(parent)].toString()), parent);
        }
    }

    void itGoesWithEachParent_data() {
        addKinds([](const FactKind& kind) { return !kind.parents.empty() && kind.hasTombstones(); });
    }
    void itGoesWithEachParent() {
        for (const char* parent : kindUnderTest().parents) {
            TestCommunity c;
            SampleFact fact(c.community(), kindUnderTest());
            fact.store(c.community());
            QCOMPARE(c.number(liveRowsOf(fact.kind)), 1);
            const QString target = fact.kind.field(parent).target;
            c.must("ada", target + (target == "feed" ? ".remove" : ".delete"),
                   {{target, fact.json[QLatin1String(parent)]}});
            if (c.number("SELECT count(*) FROM posts WHERE emptied = 1") > 0) { // kit has answered it
                c.must("ada", target + ".delete", {{target, fact.json[QLatin1String(parent)]}});
            }
            QCOMPARE(c.number(liveRowsOf(fact.kind)), 0);
            QCOMPARE(c.drift(), 0);
        }
    }

    void itGoesWithItsOwnersAccount_data() {
        addKinds([](const FactKind& kind) { return kind.owner != nullptr && kind != kinds::member; });
    }
    void itGoesWithItsOwnersAccount() {
        TestCommunity c;
        SampleFact fact(c.community(), kindUnderTest());
        fact.store(c.community());
        const QString kits =
            liveRowsOf(fact.kind) +
            QString(" AND %1 = (SELECT id FROM members WHERE handle = 'kit')").arg(fact.kind.owner);
        QCOMPARE(c.number(kits), 1);
        c.must("kit", "account.delete", {{"confirm", "kit"}});
        QCOMPARE(c.number(kits), 0);
        QCOMPARE(c.drift(), 0);
    }

    void itSurvivesAnArchive_data() { addKinds(isAnyKind); }
    void itSurvivesAnArchive() {
        TestCommunity c;
        SampleFact fact(c.community(), kindUnderTest());
        fact.store(c.community());
        const QTemporaryDir scratch;
        const auto isInArchiveOf = [&](const QString& handle) {
            const QString path = scratch.filePath("archive" + handle);
            c.community().read(handle, [&](Reader& reader) {
                backup::AtomicFile file(path, backup::IfPresent::Refuse);
                return archive::exportArchive(
                    reader.db, handle.isEmpty() ? std::nullopt : std::optional(reader.me.id()), file);
            });
            TestCommunity copy(QStringList{});
            copy.community().write([&](Transaction& tx) { archive::importArchive(tx, path); });
            return fact.isIn(copy.community()) && copy.drift() == 0;
        };
        QVERIFY(isInArchiveOf({}));
        QCOMPARE(isInArchiveOf("kit"),
                 fact.kind == kinds::conversation ||
                     (ownerOf(fact.kind) != nullptr && fact.kind != kinds::member && !fact.kind.isReceipt));
        QVERIFY(!isInArchiveOf("lee"));
    }

    void itReachesItsAudienceAndNobodyElse_data() { addKinds(isReplicated); }
    void itReachesItsAudienceAndNobodyElse() {
        SQLITE_ONLY();
        ThreeMembers w;
        Device& lee = w.join("lee");
        SampleFact fact(w.host.community(), kindUnderTest());
        fact.store(w.host.community());
        QVERIFY(w.settle());
        for (Device* device :
             {w.kit, &lee, &w.join("kit"), &w.join("lee")}) { // as a change, and in a first join
            QCOMPARE(fact.isIn(device->community()), device->handle == "kit" || fact.isForEveryone());
            QCOMPARE(device->drift(), 0);
        }
    }

    void aReplicaThatSkippedItFetchesItAfterAnUpgrade_data() {
        addKinds([](const FactKind& kind) {
            return isReplicated(kind) && kind != kinds::member && kind != kinds::conversation;
        });
    }
    void aReplicaThatSkippedItFetchesItAfterAnUpgrade() {
        SQLITE_ONLY();
        ThreeMembers w;
        SampleFact fact(w.host.community(), kindUnderTest());
        QVERIFY(w.settle());
        w.network.tamper = [&](Way /*way*/, const QByteArray& frame) {
            const auto named = [](const QByteArray& kind) -> QByteArray {
                return R"("fact":)" + ('"' + kind + '"');
            };
            return QByteArrayList{QByteArray(frame).replace(named(fact.kind.name), named("unknown"))};
        };
        fact.store(w.host.community());
        QVERIFY(w.settle());
        QVERIFY(!fact.isIn(w.kit->community()));

        w.network.tamper = {};
        w.kit->community().write(
            [&](Transaction& tx) { tx.db.execute("UPDATE replica SET format = ?", {fact.kind.since - 1}); });
        w.kit->crash();
        QVERIFY(w.settle());
        QVERIFY(fact.isIn(w.kit->community()));
        QCOMPARE(w.kit->number("SELECT format FROM replica"), schemaVersion);
        QCOMPARE(w.kit->drift(), 0);
    }

    void aPendingOneCanBeUndone_data() {
        addKinds([](const FactKind& kind) { return !kind.isMadeByServer; });
    }
    void aPendingOneCanBeUndone() {
        SQLITE_ONLY();
        ThreeMembers w;
        SampleFact fact(w.host.community(), kindUnderTest());
        QVERIFY(w.settle());
        w.kit->community().write([&](Transaction& tx) { tx.recordUndo("pending", [&] { fact.store(tx); }); });
        QVERIFY(fact.isIn(w.kit->community()));
        w.kit->community().write([](Transaction& tx) { UndoLog(tx).undo("pending"); });
        QVERIFY(!fact.isIn(w.kit->community()));
        QCOMPARE(w.faults(), "");
    }
};

QTEST_GUILESS_MAIN(RegistryTest)
#include "registry_test.moc"
