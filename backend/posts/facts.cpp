#include "backend/posts/facts.h"
#include "backend/facts/fields.h"
#include "backend/facts/recount.h"
#include "backend/facts/registry.h"
#include "backend/files/attachment.h"
#include "backend/posts/deletion.h"
#include "backend/posts/placement.h"
#include "backend/requests/names.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

namespace {

fields::FieldList writingFields(fields::FieldList own) {
    using namespace fields;
    own.insert(own.begin(), {reference("author", "member"),
                             optionalSettable("edited", "text_stamp"),
                             {"imported", FactField::Flag},
                             {"source", FactField::Text},
                             {"licence", FactField::Text},
                             settable("body", FactField::Text, "text_stamp"),
                             files::factField("text_stamp")});
    return ofEntity(own);
}

/// A post's `active` is its own position or that of its newest reply.
constexpr auto updateActivity =
    "active = coalesce((SELECT max(r.position) FROM replies r "
    "WHERE r.post = posts.id AND r.deleted = 0 AND r.position > posts.position), position)";

const Recount activity{
    "posts", "active",
    "SELECT key, max(position) AS truth FROM (SELECT id AS key, position FROM posts "
    "UNION ALL SELECT post, position FROM replies WHERE deleted = 0) AS writings GROUP BY key"};

const Recount scopes{
    "posts", "scope",
    "SELECT p.id AS key, c.id AS truth FROM posts p JOIN channels c ON c.id = p.channel WHERE c.private = 1"};

void addScopeAndActivity(Database& db, Columns& post) {
    const RowId channel = numberIn(post, "channel");
    post.push_back({"scope", channel == 0 ? 0 : scopeOfChannel(db, channel)});
    post.push_back({"active", numberIn(post, "position")});
}

void afterPostWrite(Transaction& tx, const FactWrite& write) {
    const RowId scope = write.sets("scope") ? numberIn(write.columns, "scope") : updateScope(tx, write.row);
    if (scope != 0) { // no receive queue holds a private post
        return;
    }
    if (write.isLive && !write.wasLive) {
        timeline::push(tx, timeline::eventOfPost(tx.db, write.row));
    } else if (write.wasLive && !write.isLive) {
        timeline::retract(tx, write.row, 0);
    } else if (write.sets("author") && !write.sets("uuid")) { // the events of its reposts name the old one
        timeline::dropAllReceiveQueues(tx);
    }
}

/// One that was live and still is may have been taken back and made again, at a new place.
void afterRepostWrite(Transaction& tx, const FactWrite& write) {
    const timeline::TimelineEvent event = timeline::eventOfRepost(tx.db, write.row);
    if (write.wasLive) {
        timeline::retract(tx, event.post, event.reposter);
    }
    if (write.isLive) {
        timeline::push(tx, event);
    }
}

void retractFromTimelines(Transaction& tx, const Selection& posts) {
    for (const RowId post :
         tx.db.column<RowId>("SELECT id FROM posts WHERE " + posts.condition, posts.values)) {
        timeline::retractPost(tx, post);
    }
}

} // namespace

namespace kinds {

using namespace fields;

const FactKind post{
    .name = "post",
    .table = "posts",
    .fields = writingFields({optionalReference("channel", "channel", "channel_stamp"),
                             settable("title", FactField::Text, "text_stamp"),
                             {"quotes", FactField::Text},
                             settable("pinned", FactField::Flag, "pinned_stamp"),
                             settable("locked", FactField::Flag, "locked_stamp"),
                             growing("emptied", FactField::Flag),
                             growing("was_topic", FactField::Flag),
                             growing("deleted_by_author", FactField::Flag)}),
    .scope = {.channel = "%1.scope"},
    .owner = "author",
    .erases = {"title", "body", "files"},
    .counters = {{"author", "posts", "feed_seq"}, {"channel", "posts", "feed_seq"}},
    .windowKey = "uuid",
    .liveWhen = "deleted = 0 AND emptied = 0",
    .startsThread = true,
    .isWriting = true,
    .beforeInsert = addScopeAndActivity,
    .afterWrite = afterPostWrite,
    .afterInsertingFrom = timeline::pushPostsFrom,
    .beforeDeletingChildren = retractFromTimelines,
    .deleteOwnedBy = deletePostsOf,
};

const FactKind views{
    .name = "views",
    .table = "post_views",
    .fields = {reference("post", "post", FactField::Key), growing("total", FactField::Number)},
    .parents = {"post"},
};

const FactKind reply{
    .name = "reply",
    .table = "replies",
    .fields = writingFields({reference("post", "post"), optionalReference("reply_to", "reply")}),
    .owner = "author",
    .parents = {"post"},
    .erases = {"body", "files"},
    .counters = {{"author", "replies"}, {.reference = "post", .column = "replies", .also = updateActivity}},
    .windowKey = "uuid",
    .isWriting = true,
};

const FactKind postLike{
    .name = "post_like",
    .table = "post_likes",
    .fields = ofRelation("post"),
    .owner = "member",
    .parents = {"target"},
    .goesWithText = true,
    .counters = {{"member", "likes"}, {"target", "likes"}},
};

const FactKind replyLike{
    .name = "reply_like",
    .table = "reply_likes",
    .fields = ofRelation("reply"),
    .owner = "member",
    .parents = {"target"},
    .counters = {{"member", "likes"}, {"target", "likes"}},
};

const FactKind repost{
    .name = "repost",
    .table = "reposts",
    .fields = ofRelation("post"),
    .owner = "member",
    .parents = {"target"},
    .goesWithText = true,
    .counters = {{.reference = "member", .seqColumn = "feed_seq"}, {"target", "reposts"}},
    .afterWrite = afterRepostWrite,
};

} // namespace kinds

namespace posts {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::post, kinds::views, kinds::reply, kinds::postLike, kinds::replyLike, kinds::repost});
    registry.derived.push_back({.drift = [](Database& db) { return activity.drift(db) + scopes.drift(db); },
                                .rebuild =
                                    [](Transaction& tx) {
                                        activity.repair(tx.db);
                                        scopes.repair(tx.db);
                                    }});
    // A reply shows whom it answers, and a post shows the post that it quotes.
    registry.changeQueries
        << "SELECT uuid FROM replies WHERE deleted = 0 AND reply_to IN (SELECT id FROM replies WHERE seq > ? AND deleted = 1)"
        << "SELECT uuid FROM posts WHERE quotes <> '' AND quotes IN (SELECT uuid FROM posts WHERE seq > ?)";
}

} // namespace posts

} // namespace belfry
