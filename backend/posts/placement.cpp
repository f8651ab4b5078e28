#include "backend/posts/placement.h"

#include "backend/facts/cascade.h"
#include "backend/facts/recount.h"
#include "backend/facts/registry.h"
#include "backend/inbox/notify.h"
#include "backend/posts/facts.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

RowId updateScope(Transaction& tx, RowId post) {
    RowId before = 0;
    RowId scope = 0;
    tx.db.each(
        "SELECT p.scope, c.id * c.private FROM posts p LEFT JOIN channels c ON c.id = p.channel WHERE p.id = ?",
        {post}, [&](Row& row) { row.into(before, scope); });
    if (scope != before) {
        tx.db.execute("UPDATE posts SET scope = ? WHERE id = ?", {scope, post});
    }
    if ((scope == 0) != (before == 0)) {
        countThread(tx.db, post, scope == 0 ? 1 : -1);
        tx.touch();
        tx.db.execute("UPDATE members SET feed_seq = ? WHERE id = (SELECT author FROM posts WHERE id = ?)",
                      {tx.lastSeq(), post});
        timeline::dropAllReceiveQueues(tx);
    }
    return scope;
}

void updateScopesIn(Transaction& tx, RowId channel) {
    const auto posts =
        scopeOfChannel(tx.db, channel) == 0
            ? tx.db.column<RowId>("SELECT id FROM posts WHERE scope = ? AND scope <> 0", {channel})
            : tx.db.column<RowId>(
                  "SELECT id FROM posts WHERE channel = ? AND deleted = 0 AND scope = 0 "
                  "UNION ALL SELECT id FROM posts WHERE channel = ? AND deleted = 1 AND scope = 0",
                  {channel, channel});
    for (const RowId post : posts) {
        updateScope(tx, post);
    }
}

void moveThread(Transaction& tx, RowId post, RowId channel) {
    const RowId from = tx.db.number("SELECT scope FROM posts WHERE id = ?", {post});
    tx.update("posts", "channel = nullif(?, 0)", "id = ?", {channel, post});
    updateScope(tx, post);
    withdrawFromOutsiders(tx, Selection::only(post));
    announceMove(tx, post, from);
}

void announceMove(Transaction& tx, RowId post, RowId from) {
    if (tx.isReplica()) {
        return;
    }
    // Also between public channels: a replica may have to forget the one that it left before it hears of the
    // move.
    tx.insert("moves", {{"post", post}, {"scope", from}});
    for (const FactKind& kind : factKinds()) {
        if (!kind.threadSql().isEmpty()) {
            const Selection rows = kind.inThread(post);
            tx.update(kind.table, "stamp = stamp", rows.condition, rows.values);
        }
    }
}

void withdrawFromOutsiders(Transaction& tx, const Selection& posts) {
    const QString hidden = QString("IN (SELECT id FROM posts WHERE %1 AND scope <> 0)").arg(posts.condition);
    if (tx.update("reposts", "deleted = 1", "deleted = 0 AND target " + hidden, posts.values) > 0) {
        timeline::dropAllReceiveQueues(tx);
    }
    tx.update("inbox_items", "deleted = 1",
              "deleted = 0 AND type = 'repost' AND post " + hidden +
                  " AND member = (SELECT author FROM posts WHERE id = inbox_items.post)",
              posts.values);
    inbox::withdrawUnreadable(tx, {"post " + hidden, posts.values});
}

} // namespace belfry
