#include "backend/inbox/fan_out.h"

#include "backend/inbox/telling.h"

namespace belfry::inbox {
namespace {

constexpr int largestDirectAudience = 1000;
constexpr int sliceSize = 250;

/// Those who followed the thread before the reply, from `after` on. Nobody, once the reply is gone.
std::vector<RowId> followers(Database& db, const Writing& reply, RowId after, int limit) {
    return db.column<RowId>("SELECT f.member FROM replies r JOIN post_follows f ON f.target = r.post "
                            "WHERE r.id = ? AND r.deleted = 0 AND f.deleted = 0 AND f.position < r.position "
                            "AND f.member > ? ORDER BY f.member LIMIT ?",
                            {reply.reply, after, limit});
}

void tellUnlessTold(Transaction& tx, const Writing& reply, const std::vector<RowId>& members) {
    for (const RowId member : members) {
        // Tombstones count: an item that was dismissed while the job waited must not come back.
        if (!tx.db.exists("SELECT 1 FROM inbox_items WHERE post = ? AND reply = ? AND member = ?",
                          {reply.post, reply.reply, member})) {
            tell(tx, member, Event::about(reply, InboxType::Reply, reply.author));
        }
    }
}

} // namespace

void tellFollowers(Transaction& tx, const Writing& reply) {
    const std::vector<RowId> audience = followers(tx.db, reply, 0, largestDirectAudience + 1);
    if (std::ssize(audience) > largestDirectAudience) {
        tx.db.execute("INSERT INTO fan_out_jobs (reply) VALUES (?)", {reply.reply});
    } else {
        tellUnlessTold(tx, reply, audience);
    }
}

bool hasJobs(Database& db) {
    return db.exists("SELECT 1 FROM fan_out_jobs");
}

void workOffSlice(Transaction& tx) {
    Writing reply;
    RowId lastTold = 0;
    tx.db.each(
        "SELECT r.post, r.id, r.author, j.last_told FROM fan_out_jobs j JOIN replies r ON r.id = j.reply "
        "ORDER BY j.reply LIMIT 1",
        {}, [&](Row& row) { row.into(reply.post, reply.reply, reply.author, lastTold); });
    const std::vector<RowId> slice = followers(tx.db, reply, lastTold, sliceSize);
    tellUnlessTold(tx, reply, slice);
    if (std::ssize(slice) == sliceSize) {
        tx.db.execute("UPDATE fan_out_jobs SET last_told = ? WHERE reply = ?", {slice.back(), reply.reply});
    } else {
        tx.db.execute("DELETE FROM fan_out_jobs WHERE reply = ?", {reply.reply});
    }
}

} // namespace belfry::inbox
