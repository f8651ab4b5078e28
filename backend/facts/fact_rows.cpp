#include "backend/facts/fact_rows.h"

#include "backend/core/ids.h"
#include "backend/facts/registry.h"

#include <ranges>

namespace belfry {
namespace {

bool isLiveRow(Database& db, const FactKind& kind, RowId id) {
    return kind.hasTombstones() &&
           db.exists(QString("SELECT 1 FROM %1 WHERE id = ? AND %2").arg(kind.table, kind.liveWhen), {id});
}

Columns withFoldedName(const FactKind& kind, Columns columns) {
    const auto name = std::ranges::find(kind.fields, FactField::Name, &FactField::type);
    if (name == kind.fields.end()) {
        return columns;
    }
    if (const auto given =
            std::ranges::find_if(columns, [&](const Column& column) { return column.is(name->name); });
        given != columns.end()) {
        columns.push_back({name->foldedName, folded(std::get<QString>(given->value.bound))});
    }
    return columns;
}

} // namespace

RowId insertFact(Transaction& tx, const FactKind& kind, const Columns& columns) {
    Columns whole = withFoldedName(kind, columns);
    if (kind.beforeInsert != nullptr) {
        kind.beforeInsert(tx.db, whole);
    }
    const RowId id = tx.insert(kind.table, whole);
    if (kind.afterWrite != nullptr) {
        kind.afterWrite(tx, {id, false, isLiveRow(tx.db, kind, id), whole});
    }
    return id;
}

void rewriteFact(Transaction& tx, const FactKind& kind, RowId id, const Columns& columns) {
    QStringList assignments;
    Values values;
    for (const Column& column : withFoldedName(kind, columns)) {
        assignments << QString(column.name) + " = ?";
        values.push_back(column.value);
    }
    values.emplace_back(id);
    const bool wasLive = kind.afterWrite != nullptr && isLiveRow(tx.db, kind, id);
    tx.update(kind.table, assignments.join(", "), "id = ?", values);
    if (kind.afterWrite != nullptr) {
        kind.afterWrite(tx, {id, wasLive, isLiveRow(tx.db, kind, id), columns});
    }
}

void eraseAllFacts(Transaction& tx) {
    for (const DerivedData& derived : factRegistry().derived) {
        if (derived.clear != nullptr) {
            derived.clear(tx);
        }
    }
    tx.db.execute("DELETE FROM undo_log");
    tx.db.execute("DELETE FROM seals");
    tx.touch();
    for (const FactKind& kind : factKinds() | std::views::reverse) {
        if (!kind.isSingleton()) {
            tx.db.execute(QString("DELETE FROM %1").arg(kind.table));
        }
    }
}

} // namespace belfry
