#pragma once

#include "backend/facts/fact_kind.h"
#include "backend/facts/transaction.h"

namespace belfry {

/// Something that a member switches on or off.
struct Relation {
    const FactKind& kind;
    RowId member;
    RowId target;
};

bool isActive(Database& db, const Relation& relation);

/// Whether the relation is on, or was once and has been switched off.
bool wasEverActive(Database& db, const Relation& relation);

/// Returns false if it was on already.
bool activate(Transaction& tx, const Relation& relation, const Moment& moment);

/// Returns false if it was off already.
bool deactivate(Transaction& tx, const Relation& relation);

/// One or the other, as of now. Returns whether anything changed.
bool setRelation(Transaction& tx, const Relation& relation, bool on);
/// For a relation that holds a text in `column`. An empty one switches it off. Returns the text that it had.
QString setRelationText(Transaction& tx, const Relation& relation, const char* column, const QString& text);

} // namespace belfry
