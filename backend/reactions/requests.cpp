#include "backend/messages/messages.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/replies.h"
#include "backend/reactions/reactions.h"
#include "backend/requests/registry.h"

namespace belfry {

namespace {

template <typename Id>
void addReactions(Reader& reader, QJsonObject& record) {
    QJsonArray counts;
    for (const ReactionCount& reaction : reactionCounts(reader, Id{record["id"].toString()})) {
        counts << QJsonObject{{"emoji", reaction.emoji}, {"count", reaction.count}};
    }
    record["reactions"] = counts;
}

} // namespace

QJsonObject toJson(const std::vector<Reaction>& reactions) {
    QJsonArray items;
    for (const Reaction& reaction : reactions) {
        items << QJsonObject{{"emoji", reaction.emoji},
                             {"count", qint64(reaction.members.size())},
                             {"members", handlesOf(reaction.members)}};
    }
    return {{"items", items}};
}

namespace reactions {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<SetReaction>();
    registry.addQueries<ListReactions>();
    registry.extend<Post>(addReactions<PostId>);
    registry.extend<Reply>(addReactions<ReplyId>);
    registry.extend<Message>(addReactions<MessageId>);
}

} // namespace reactions

} // namespace belfry
