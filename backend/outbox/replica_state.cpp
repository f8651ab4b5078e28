#include "backend/outbox/replica_state.h"

#include "backend/core/failure.h"

namespace belfry {

std::optional<ReplicaState> ReplicaState::read(Database& db) {
    if (db.engine() != Engine::Sqlite) {
        return {};
    }
    const auto fill = [](Row& row, ReplicaState& state) {
        row.into(state.community, state.memberId, state.handle, state.link, state.cursor, state.paused);
        row.into(state.settleAsked, state.settleDone, state.hasSeals, state.isHandingBack, state.pending,
                 state.refused, state.waiting);
    };
    return db.one<ReplicaState>(R"(
        SELECT c.uuid, m.uuid, m.handle, r.link, r.cursor, r.paused, r.settle_asked, r.settle_done,
               r.has_seals, EXISTS (SELECT 1 FROM lost_facts),
               (SELECT count(*) FROM outbox WHERE state IN ('pending', 'answered')),
               (SELECT count(*) FROM outbox WHERE state = 'refused'),
            (SELECT count(*) FROM outbox WHERE state IN ('pending', 'answered') AND is_bookkeeping = 0)
        FROM replica r JOIN members m ON m.id = r.member, community c)",
                                {}, fill);
}

ReplicaState ReplicaState::require(Database& db) {
    if (std::optional<ReplicaState> state = read(db)) {
        return std::move(*state);
    }
    throw Failure(Error::Invalid,
                  Reason::coded("not_a_replica",
                                "This community lives on this computer. It has no server to sync with."));
}

void setPaused(Transaction& tx, bool paused) {
    if (ReplicaState::require(tx.db).paused != paused) {
        tx.db.execute("UPDATE replica SET paused = ?", {paused});
        tx.touch();
    }
}

} // namespace belfry
