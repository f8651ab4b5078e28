#include "models/reactions/reaction_actions.h"

#include "models/reactions/reaction_row.h"

namespace belfry {

void ReactionActions::set(Session* session, const QString& kind, const QString& id, const QString& emoji,
                          bool on) {
    session->actions()->perform(SetReaction{reactionTarget(kind, id), emoji, on});
}

} // namespace belfry
