#include "backend/posts/post_queries.h"
#include "backend/facts/scope.h"

#include "backend/core/failure.h"
#include "backend/posts/views.h"

namespace belfry {

namespace {

Post storedPost(Database& db, RowId me, const PostId& post) {
    RowId id = 0;
    bool hasPoll = false;
    bool hasEvent = false;
    bool hasAnswer = false;
    const auto fill = [&](Row& row, Post& result) {
        row.into(result.id, result.author.handle, result.author.name, result.title, result.body,
                 result.channel, result.quotes);
        row.into(result.created, result.edited, result.provenance.source, result.provenance.licence);
        row.into(result.replies, result.likes, result.reposts, result.views, result.lastReply);
        QString list;
        row.into(result.likedByMe, result.repostedByMe, result.followedByMe, result.myUnread, result.unsent,
                 list, result.pinned, result.locked, result.emptied, result.isPrivate);
        result.files = files::fromText(list);
        row.into(id, hasPoll, hasEvent, hasAnswer);
    };
    static const QString sql = R"(
        SELECT p.uuid, a.handle, a.name, p.title, p.body, c.name, CASE p.emptied WHEN 0 THEN p.quotes END,
               p.created, p.edited, p.source, p.licence,
               p.replies, p.likes, p.reposts, v.total,
               (SELECT created FROM replies WHERE post = p.id AND deleted = 0 ORDER BY position DESC LIMIT 1),
               (SELECT 1 - deleted FROM post_likes WHERE target = p.id AND member = ?),
               (SELECT 1 - deleted FROM reposts WHERE target = p.id AND member = ?),
               (SELECT 1 - deleted FROM post_follows WHERE target = p.id AND member = ?),
               (SELECT count(*) FROM inbox_items WHERE post = p.id AND member = ? AND deleted = 0 AND is_read = 0),
               EXISTS (SELECT 1 FROM unsent WHERE subject = p.uuid), p.files, p.pinned, p.locked,
               p.emptied, p.scope <> 0, p.id, p.polls, p.events, p.accepted_answers
        FROM posts p JOIN members a ON a.id = p.author
        LEFT JOIN channels c ON c.id = p.channel
        LEFT JOIN post_views v ON v.post = p.id
        WHERE p.uuid = ? AND p.deleted = 0 AND )" +
                               holdsChannel("p.scope");
    Post result = found(db.one<Post>(sql, {me, me, me, me, canonicalId(post.value), me}, fill),
                        Reason::coded("no_such_post", "There is no such post."));
    result.poll = hasPoll ? Poll::of(db, id, me) : std::nullopt;
    result.event = hasEvent ? Event::of(db, id, me) : std::nullopt;
    if (hasAnswer) {
        result.answer =
            db.value<QString>(
                  "SELECT r.uuid FROM accepted_answers a JOIN replies r ON r.id = a.reply WHERE a.post = ? AND r.deleted = 0",
                  {id})
                .value_or("");
    }
    return result;
}

} // namespace

Post GetPost::run(Reader& reader) const {
    const RowId me = reader.me.idOrZero();
    Post result = reader.cache.get(
        me, post.value.toLower(), [&] { return storedPost(reader.db, me, post); },
        QueryCache::SubjectChanges);
    result.views += reader.views.gathered(result.id);
    if (result.poll) {
        result.poll->closed = result.poll->isClosedAt(reader.now);
    }
    return result;
}

void fromName(const QString& name, PostOrder& order) {
    static const QStringList names{"newest", "active", "popular", "unanswered"};
    if (!names.contains(name)) {
        throw Failure(Error::Invalid, "The order is one of: " + names.join(", ") + '.');
    }
    order = PostOrder(names.indexOf(name));
}

Page ListPosts::run(Reader& reader) const {
    Listing listing{.key = "uuid", .from = "posts", .condition = "deleted = 0"};
    // The plus keeps SQLite from walking a channel, or every topic, to find the few that are pinned.
    const QString plus = pinned.value_or(false) ? "+" : "";
    if (channel) {
        listing.narrow(plus + "channel = ?", {find(reader.db, reader.me, ChannelName{*channel})});
    } else {
        listing.narrow(holdsChannel("posts.scope"), {reader.me.idOrZero()});
    }
    if (member) {
        listing.narrow("author = ?", {find(reader.db, Handle{*member})});
    }
    if (pinned) {
        listing.narrow(*pinned ? "pinned = 1" : "pinned = 0");
    }
    if (order != PostOrder::Newest) {
        listing.narrow("(title <> '' OR " + plus + "was_topic <> 0)");
    }
    switch (order) {
    case PostOrder::Newest: break;
    case PostOrder::Active: listing.rank = plus + "active"; break;
    case PostOrder::Popular:
        listing.rank = plus + "(replies + likes + reposts)";
        listing.row = "position";
        break;
    case PostOrder::Unanswered: listing.narrow("accepted_answers + polls + events = 0"); break;
    }
    return listing.fetch(reader.db, paging);
}

} // namespace belfry
