#include "backend/facts/changes.h"
#include "backend/facts/registry.h"

#include <QRegularExpression>
#include <array>

namespace belfry {
namespace {

constexpr qint64 mostFactsListed = 2000;

/// It takes one `seq` for each `?`, and finds nothing unless one of its tables has changed.
struct ChangeQuery {

    QStringList tables;
    QString sql;
};

QList<ChangeQuery> changedKeyQueries() {
    static const QRegularExpression tableNames(R"((?<=FROM |JOIN )\w+)");
    QList<ChangeQuery> queries;
    for (const QString& sql : factRegistry().changeQueries) {
        QStringList& tables = queries.emplaceBack(ChangeQuery{{}, sql}).tables;
        for (const QRegularExpressionMatch& name : tableNames.globalMatch(sql)) {
            tables << name.captured();
        }
    }
    for (const FactKind& kind : factKinds()) {
        if (kind.showsEverywhere) {
            continue;
        }
        QStringList selects;
        if (kind.windowKey != nullptr) {
            selects << QString("SELECT %1 FROM %2 WHERE seq > ?").arg(kind.windowKey, kind.table);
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
            selects
                << QString(
                       "SELECT shown.%1 FROM %2 fact JOIN %3 shown ON shown.id = fact.%4 WHERE fact.seq > ?")
                       .arg(shown.windowKey, kind.table, shown.table, field);
        }
        selects.removeDuplicates();
        if (!selects.isEmpty()) {
            queries << ChangeQuery{{kind.table}, selects.join(" UNION ALL ")};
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

Changes changesSince(Database& db, qint64 seq, const RecentTables& recent) {
    const auto sweeps = [&](const FactKind& kind) {
        return kind.showsEverywhere && recent.mayHaveChanged(kind.table, seq) &&
               db.exists(QString("SELECT 1 FROM %1 WHERE seq > ?").arg(kind.table), {seq});
    };
    if (recent.head() - seq > mostFactsListed || std::ranges::any_of(factKinds(), sweeps)) {
        return {.sweeping = true};
    }
    static const QList<ChangeQuery> queries = changedKeyQueries();
    Changes changes;
    for (const auto& [tables, sql] : queries) {
        if (std::ranges::any_of(tables,
                                [&](const QString& table) { return recent.mayHaveChanged(table, seq); })) {
            for (const QString& key : db.column<QString>(sql, Values(size_t(sql.count('?')), seq))) {
                changes.keys << key;
            }
        }
    }
    return changes;
}

} // namespace belfry
