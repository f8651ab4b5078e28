#pragma once

#include "backend/store/facts.h"
#include "backend/store/transaction.h"

#include <QJsonArray>
#include <QJsonObject>

// How a replica's facts change, other than by its own commands. Counters follow by the same triggers.
namespace belfry::sync {

/// Stores what the server sent, in any order. Throws `invalid` for a fact that makes no sense.
/// Outcomes, and kinds from a later version, are passed over.
void storeFacts(Transaction& tx, const QJsonArray& facts);
/// Puts back every fact that pending commands have touched.
void undoPending(Transaction& tx);
void eraseAllFacts(Transaction& tx);

} // namespace belfry::sync
