#include "backend/facts/changes.h"
#include "backend/facts/registry.h"

#include <array>

namespace belfry {
namespace {

constexpr qint64 mostFactsListed = 2000;

/// Each takes one `seq`.
QStringList changedKeyQueries() {
    QStringList queries = factRegistry().changeQueries;
    for (const FactKind& kind : factKinds()) {
        if (kind.showsEverywhere) {
            continue;
        }
        if (kind.windowKey != nullptr) {
            queries << QString("SELECT %1 FROM %2 WHERE seq > ?").arg(kind.windowKey, kind.table);
        }
        std::vector<const char*> references = kind.parents;
        references.insert(references.end(), kind.showsIn.begin(), kind.showsIn.end());
        for (const Counter& counter : kind.counters) {
            if (counter.column != nullptr) {
                references.push_back(counter.reference);
            }
        }
        for (const char* field : references) {
            const FactKind& shown = kind.field(field).targetKind();
            queries
                << QString(
                       "SELECT shown.%1 FROM %2 fact JOIN %3 shown ON shown.id = fact.%4 WHERE fact.seq > ?")
                       .arg(shown.windowKey, kind.table, shown.table, field);
        }
    }
    queries.removeDuplicates();
    return queries;
}

QStringList sweepingChangeQueries() {
    QStringList queries;
    for (const FactKind& kind : factKinds()) {
        if (kind.showsEverywhere) {
            queries << QString("SELECT 1 FROM %1 WHERE seq > ?").arg(kind.table);
        }
    }
    return queries;
}

} // namespace

Changes& Changes::operator+=(const Changes& later) {
    keys += later.keys;
    sweeping = sweeping || later.sweeping;
    return *this;
}

qint64 headPosition(Database& db) {
    return db.number("SELECT position FROM head");
}

qint64 headSeq(Database& db) {
    return db.number("SELECT seq FROM head");
}

void announceSweepingChange(Transaction& tx) {
    tx.update("community", "name = name", "1 = 1", {});
}

Changes changesSince(Database& db, qint64 seq) {
    static const QString sweeping = sweepingChangeQueries().join(" UNION ALL ");
    static const QString changedKeys = changedKeyQueries().join(" UNION ALL ");
    const auto valuesFor = [seq](const QString& sql) { return Values(size_t(sql.count('?')), seq); };
    if (headSeq(db) - seq > mostFactsListed || db.exists(sweeping, valuesFor(sweeping))) {
        return {.sweeping = true};
    }
    const auto keys = db.column<QString>(changedKeys, valuesFor(changedKeys));
    return {.keys = {keys.begin(), keys.end()}};
}

} // namespace belfry
