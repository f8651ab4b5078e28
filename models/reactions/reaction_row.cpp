#include "models/reactions/reaction_row.h"

namespace belfry {

QVariantList ReactionRow::listOn(Reader& reader, const ReactionTarget& target) {
    QVariantList rows;
    for (const ReactionCount& reaction : reactionCounts(reader, target)) {
        rows << QVariant::fromValue(ReactionRow{reaction.emoji, reaction.count, reaction.isMine});
    }
    return rows;
}

ReactionTarget reactionTarget(const QString& kind, const QString& id) {
    if (kind == "message") {
        return MessageId{id};
    }
    return kind == "reply" ? ReactionTarget(ReplyId{id}) : PostId{id};
}

} // namespace belfry
