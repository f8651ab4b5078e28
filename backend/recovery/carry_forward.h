#pragma once

#include "backend/facts/transaction.h"

namespace belfry::recovery {

/// A member's copy does not count as the community that it copies.
bool isSameCommunity(Database& one, Database& other);

/// Gives a restored community what no replica can hand back: the accounts, invitations, reports and audit log
/// of the database that it replaces. Throws if that cannot be read, or is another community's.
void carryAccountsForward(Database& replaced, Transaction& restored);

} // namespace belfry::recovery
