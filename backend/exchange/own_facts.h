#pragma once

#include "backend/store/database.h"
#include "backend/store/facts.h"

#include <map>
#include <set>

namespace belfry::exchange {

using RowsByKind = std::map<FactKind, std::set<RowId>>;

/// What a member has made or been sent, and all that this refers to.
RowsByKind factsOwnedBy(Database& db, RowId member);

} // namespace belfry::exchange
