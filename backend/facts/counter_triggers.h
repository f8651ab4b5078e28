#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry {

// The triggers that keep each kind's Counters, written for the engine from the declarations. A
// command, an import and a replica all count alike.

void createCounterTriggers(Database& db);
void dropCounterTriggers(Database& db);

/// Runs `insert`, whose rows all come after `seq`. On SQLite their triggers stand aside, and each counter is
/// then written once.
void countBySets(Database& db, const FactKind& kind, qint64 seq, const std::function<void()>& insert);

} // namespace belfry
