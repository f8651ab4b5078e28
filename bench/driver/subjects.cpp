#include "bench/driver/subjects.h"

#include "backend/facts/relation.h"
#include "backend/postgresql/url.h"
#include "backend/posts/facts.h"
#include "backend/posts/post_queries.h"
#include "bench/driver/timing.h"

namespace belfry::bench {

DataFolder storeAt(const QString& place) {
    return place.startsWith("postgresql:") ? DataFolder{.postgresql = postgresql::parseUrl(place)}
                                           : DataFolder{place};
}

QStringList textsOf(Community& community, const QString& sql, const Values& values) {
    const auto texts =
        community.read({}, [&](Reader& reader) { return reader.db.column<QString>(sql, values); });
    return {texts.begin(), texts.end()};
}

qint64 numberOf(Community& community, const QString& sql, const Values& values) {
    return community.read({}, [&](Reader& reader) { return reader.db.number(sql, values); });
}

QStringList newestPosts(Community& community, int count) {
    return textsOf(community,
                   "SELECT uuid FROM posts WHERE deleted = 0 AND scope = 0 ORDER BY position DESC LIMIT ?",
                   {count});
}

QStringList someMembers(Community& community, int count) {
    return textsOf(community,
                   "SELECT handle FROM members WHERE handle NOT IN (?, ?, ?, ?) ORDER BY id LIMIT ?",
                   {known::admin, known::star, known::reader, known::ordinary, count});
}

std::vector<Like> freshLikes(Community& community, const QStringList& members, int count) {
    const QStringList posts = newestPosts(community, 2000);
    insist(members.size() * posts.size() > qsizetype{2} * count,
           "The community is too small for so many likes.");
    return community.read({}, [&](Reader& reader) {
        SeededRandom random(1);
        std::vector<Like> likes;
        QSet<std::pair<RowId, RowId>> chosen;
        while (std::ssize(likes) < count) {
            Like like{members[std::ssize(likes) % members.size()], posts[random.skewed(posts.size(), 20)]};
            const RowId member = find(reader.db, Handle{like.member});
            const Writing post = find(reader.db, reader.me, PostId{like.post});
            if (member != post.author && !chosen.contains({member, post.post}) &&
                !wasEverActive(reader.db, {kinds::postLike, member, post.post})) {
                chosen.insert({member, post.post});
                like.author = GetPost{{like.post}}.run(reader).author.handle;
                likes.push_back(like);
            }
        }
        return likes;
    });
}

} // namespace belfry::bench
