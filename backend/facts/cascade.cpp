#include "backend/facts/cascade.h"
#include "backend/facts/registry.h"
#include <ranges>

namespace belfry {

namespace {

Selection childrenOf(const FactKind& parent, const Selection& rows, const ChildKind& child) {
    const char* thread = child.kind.parents.front();
    if (qstrcmp(thread, child.field) == 0 || parent.findField(thread) == nullptr) {
        return {QString("%1 IN (SELECT id FROM %2 WHERE %3)").arg(child.field, parent.table, rows.condition),
                rows.values};
    }
    // The child's index begins with its first parent, which this parent has too.
    return {QString("id IN (SELECT child.id FROM (SELECT id, %1 FROM %2 WHERE %3) AS parent "
                    "JOIN %4 child ON child.%1 = parent.%1 AND child.%5 = parent.id)")
                .arg(thread, parent.table, rows.condition, child.kind.table, child.field),
            rows.values};
}

} // namespace

std::vector<ChildKind> childKindsOf(const FactKind& parent) {
    std::vector<ChildKind> children;
    for (const FactKind& kind : factKinds() | std::views::reverse) {
        for (const char* field : kind.parents) {
            if (kind.field(field).targetKind() == parent && kind.hasTombstones()) {
                children.push_back({kind, field});
            }
        }
    }
    return children;
}

void deleteFacts(Transaction& tx, const FactKind& kind, const Selection& rows) {
    QStringList assignments;
    Selection live = rows;
    if (kind.hasTombstones()) {
        assignments << "deleted = 1";
        live = rows.narrowed("deleted = 0");
    }
    for (const char* field : kind.erases) {
        assignments << QString("%1 = ''").arg(field);
    }
    if (!assignments.isEmpty()) {
        deleteChildren(tx, kind, live);
        tx.update(kind.table, assignments.join(", "), live.condition, live.values);
    }
}

void deleteChildren(Transaction& tx, const FactKind& kind, const Selection& rows) {
    if (kind.beforeDeletingChildren != nullptr) {
        kind.beforeDeletingChildren(tx, rows);
    }
    for (const ChildKind& child : childKindsOf(kind)) {
        deleteFacts(tx, child.kind, childrenOf(kind, rows, child));
    }
}

void deleteChildrenOfText(Transaction& tx, const FactKind& kind, const Selection& rows) {
    if (kind.beforeDeletingChildren != nullptr) {
        kind.beforeDeletingChildren(tx, rows);
    }
    for (const ChildKind& child : childKindsOf(kind)) {
        if (!child.kind.goesWithText) {
            continue;
        }
        Selection chosen = childrenOf(kind, rows, child);
        for (const char* nearer :
             child.kind.parents | std::views::drop(1)) { // then it is about that one's text
            chosen = chosen.narrowed(QString("%1 IS NULL").arg(nearer));
        }
        deleteFacts(tx, child.kind, chosen);
    }
}

void deleteFactsOf(Transaction& tx, RowId member) {
    for (const FactKind& kind : factKinds() | std::views::reverse) {
        if (kind.deleteOwnedBy != nullptr) {
            kind.deleteOwnedBy(tx, member);
        } else if (kind.owner != nullptr) {
            deleteFacts(tx, kind, {QString("%1 = ?").arg(kind.owner), {member}});
        }
        if (kind.goesWithMember != nullptr) {
            deleteFacts(tx, kind, {kind.goesWithMember, {member}});
        }
    }
}

void eraseFactsOf(Transaction& tx, RowId member) {
    for (const FactKind& kind : factKinds()) {
        if (kind.owner != nullptr && !kind.hasTombstones()) {
            tx.db.execute(QString("DELETE FROM %1 WHERE %2 = ?").arg(kind.table, kind.owner), {member});
        }
    }
}

void eraseWithReferrers(Transaction& tx, const FactKind& kind, const Selection& rows) {
    const QString ids = QString("(SELECT id FROM %1 WHERE %2)").arg(kind.table, rows.condition);
    for (const FactKind& referrer : factKinds() | std::views::reverse) {
        for (const FactField& field : referrer.fields) {
            if (field.type == FactField::Reference && field.targetKind() == kind && referrer != kind) {
                eraseWithReferrers(tx, referrer, {QString("%1 IN %2").arg(field.name, ids), rows.values});
            }
        }
    }
    if (kind.beforeDeletingChildren != nullptr) {
        kind.beforeDeletingChildren(tx, rows);
    }
    if (kind.hasTombstones()) { // which takes them off the counters
        tx.update(kind.table, "deleted = 1", rows.condition + " AND deleted = 0", rows.values);
    }
    tx.db.execute(
        QString("DELETE FROM seals WHERE fact_table = '%1' AND fact_row IN %2").arg(kind.table, ids),
        rows.values);
    tx.db.execute(QString("DELETE FROM %1 WHERE %2").arg(kind.table, rows.condition), rows.values);
    tx.touch();
}

} // namespace belfry
