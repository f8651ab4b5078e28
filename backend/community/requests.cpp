#include "backend/community/requests.h"

#include "backend/community/outbox.h"

namespace belfry {

Outcome applyCommand(Transaction& tx, const Actor& me, const Command& command) {
    return std::visit([&](const auto& chosen) { return chosen.apply(tx, me); }, command);
}

Outcome execute(Transaction& tx, const QString& as, const Command& command) {
    const Actor me(tx.db, as);
    return tx.isReplica() ? outbox::submit(tx, me, command, newId()) : applyCommand(tx, me, command);
}

} // namespace belfry
