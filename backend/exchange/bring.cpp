#include "backend/exchange/bring.h"

#include "backend/community/requests.h"

namespace belfry::exchange {

std::vector<BringPost> ownPosts(Reader& reader) {
    std::vector<BringPost> posts;
    for (const QString& id : reader.db.column<QString>(
             "SELECT uuid FROM posts WHERE author = ? AND deleted = 0 ORDER BY position", {reader.me.id()})) {
        const Post post = GetPost{{id}}.run(reader);
        posts.push_back({{post.body, post.title, unlessEmpty(post.channel), id, unlessEmpty(post.quotes)},
                         post.created,
                         post.edited.isValid() ? std::optional(post.edited) : std::nullopt});
    }
    return posts;
}

int bringPosts(Transaction& tx, const QString& as, const std::vector<BringPost>& posts) {
    return int(std::ranges::count_if(posts, [&](const BringPost& post) {
        const auto refusal = tx.tentatively([&] { execute(tx, as, post); });
        if (refusal && refusal->error != Error::Conflict) {
            throw Failure(*refusal);
        }
        return !refusal;
    }));
}

} // namespace belfry::exchange
