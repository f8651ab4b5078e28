#include "backend/reactions/facts.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/reactions/reactions.h"

namespace belfry {

namespace {

FactKind reactionTo(const char* target, const char* name, const char* table) {
    return {
        .name = name,
        .table = table,
        .fields = fields::ofRelation(
            target, {{.name = "emoji", .type = FactField::Text, .role = FactField::Key, .example = "👍"}}),
        .owner = "member",
        .parents = {"target"},
        .goesWithText = true,
        .counters = {{"target", "reactions"}},
        .since = 9,
        .validate = [](Transaction& /*tx*/,
                       const QJsonObject& fact) { requireOneEmoji(fact["emoji"].toString()); },
    };
}

/// `other` is the second member of a conversation between two. In a group it is empty, and the scope decides.
FactKind reactionToMessage() {
    FactKind kind = reactionTo("message", "message_reaction", "message_reactions");
    kind.fields.push_back(fields::optionalReference("other", "member"));
    kind.audience = {"member", "other"};
    kind.since = 12;
    return kind;
}

} // namespace

const FactKind kinds::postReaction = reactionTo("post", "post_reaction", "post_reactions");
const FactKind kinds::replyReaction = reactionTo("reply", "reply_reaction", "reply_reactions");
const FactKind kinds::messageReaction = reactionToMessage();

namespace reactions {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::postReaction, kinds::replyReaction, kinds::messageReaction});
}

} // namespace reactions

} // namespace belfry
