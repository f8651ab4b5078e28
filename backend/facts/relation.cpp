#include "backend/facts/relation.h"

namespace belfry {
namespace {

/// Nothing if the relation has no row.
std::optional<bool> storedState(Database& db, const Relation& relation) {
    return db.value<bool>(
        QString("SELECT 1 - deleted FROM %1 WHERE target = ? AND member = ?").arg(relation.kind.table),
        {relation.target, relation.member});
}

} // namespace

bool isActive(Database& db, const Relation& relation) {
    return storedState(db, relation).value_or(false);
}

bool wasEverActive(Database& db, const Relation& relation) {
    return storedState(db, relation).has_value();
}

bool activate(Transaction& tx, const Relation& relation, const Moment& moment) {
    if (!wasEverActive(tx.db, relation)) {
        tx.insert(relation.kind.table, moment, {{"member", relation.member}, {"target", relation.target}});
        return true;
    }
    return tx.update(relation.kind.table, "deleted = 0, position = ?, created = ?",
                     "target = ? AND member = ? AND deleted = 1",
                     {moment.position, moment.created, relation.target, relation.member}) > 0;
}

bool deactivate(Transaction& tx, const Relation& relation) {
    return tx.update(relation.kind.table, "deleted = 1", "target = ? AND member = ? AND deleted = 0",
                     {relation.target, relation.member}) > 0;
}

bool setRelation(Transaction& tx, const Relation& relation, bool on) {
    return on ? activate(tx, relation, tx.nextMoment()) : deactivate(tx, relation);
}

QString setRelationText(Transaction& tx, const Relation& relation, const char* column, const QString& text) {
    const QString same = "target = ? AND member = ?";
    QString before =
        tx.db
            .value<QString>(
                QString("SELECT %1 FROM %2 WHERE deleted = 0 AND %3").arg(column, relation.kind.table, same),
                {relation.target, relation.member})
            .value_or("");
    if (text != before) {
        setRelation(tx, relation, !text.isEmpty());
        tx.update(relation.kind.table, QString(column) + " = ?", same,
                  {text, relation.target, relation.member});
    }
    return before;
}

} // namespace belfry
