#include "backend/outbox/outbox.h"
#include "backend/outbox/replica_state.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const OutboxItem& item) {
    return withoutEmptyTexts({{"id", item.id},
                              {"do", item.command["do"]},
                              {"state", item.error.isEmpty() ? "pending" : "refused"},
                              {"error", item.error},
                              {"message", item.reason.english()},
                              {"created", isoTime(item.created)},
                              {"command", item.command}});
}

QJsonObject toJson(const ReplicaState& replica) {
    return {{"member", replica.handle},   {"server", replica.link},     {"paused", replica.paused},
            {"pending", replica.pending}, {"waiting", replica.waiting}, {"refused", replica.refused}};
}

namespace outbox {

void declareRequests(RequestRegistry& registry) {
    registry.addQueries<ListOutbox, GetSyncStatus>();
    registry.addDirectWrites<RetryRefused, DiscardRefused, PauseSync, ResumeSync>();
}

} // namespace outbox

} // namespace belfry
