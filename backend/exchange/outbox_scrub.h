#pragma once

#include "backend/store/transaction.h"

namespace belfry::exchange {

/// Takes deleted and edited text out of the commands that a replica keeps for replay. Each then says what its
/// subject says now, so replaying them all ends as it did. Dropping them would strand what others replied.
void scrubAcceptedCommands(Transaction& tx);

} // namespace belfry::exchange
