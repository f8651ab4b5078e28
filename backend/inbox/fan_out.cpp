#include "backend/inbox/fan_out.h"

#include "backend/inbox/notify.h"

namespace belfry::inbox {
namespace {

constexpr int largestDirectAudience = 1000;
constexpr int sliceSize = 1000;

/// A query for the ids of members, rising.
struct Audience {
    QString sql;
    Values values;
};

/// Those who followed or watched before it was written, from `after` on. Nobody, once it is gone.
Audience audienceOf(const Writing& writing, RowId after, int limit) {
    const QString from = writing.reply
                             ? "replies w JOIN post_follows f ON f.target = w.post"
                             : "posts w JOIN channel_watches f ON f.target = w.channel AND w.emptied = 0";
    return {"SELECT f.member FROM " + from +
                " WHERE w.id = ? AND w.deleted = 0 AND f.deleted = 0 AND f.position < w.position "
                "AND f.member > ? ORDER BY f.member LIMIT ?",
            {writing.reply.value_or(writing.post), after, limit}};
}

/// It takes a private channel or zero, twice.
const QString everyoneIn =
    "members WHERE deleted + departed + removed = 0 AND "
    "(? = 0 OR id IN (SELECT member FROM channel_memberships WHERE target = ? AND deleted = 0))";

Audience everyoneFor(Database& db, const Writing& writing, RowId after, int limit) {
    const auto scope = db.value<RowId>(
        writing.reply
            ? "SELECT p.scope FROM replies r JOIN posts p ON p.id = r.post WHERE r.id = ? AND r.deleted = 0"
            : "SELECT scope FROM posts WHERE id = ? AND deleted + emptied = 0",
        {writing.reply.value_or(writing.post)});
    return {"SELECT id FROM " + everyoneIn + " AND id > ? ORDER BY id LIMIT ?",
            {scope, scope, after, scope ? limit : 0}};
}

struct FanOut {
    Audience audience(Database& db, int limit) const {
        return isToEveryone ? everyoneFor(db, writing, lastNotified, limit)
                            : audienceOf(writing, lastNotified, limit);
    }

    std::vector<RowId> next(Database& db, int limit) const {
        const auto [sql, values] = audience(db, limit);
        return db.column<RowId>(sql, values);
    }

    /// `members` are the next ones.
    void notifyUnlessNotified(Transaction& tx, const std::vector<RowId>& members) const {
        const InboxType usual = writing.reply ? InboxType::Reply : InboxType::Post;
        const auto [sql, values] = audience(tx.db, int(members.size()));
        notifyNewcomers(
            tx, members, {"m.id IN (" + sql + ')', values},
            Notification::about(writing, isToEveryone ? InboxType::Mention : usual, writing.author));
    }

    void start(Transaction& tx) const {
        if (tx.isReplica()) {
            return;
        }
        if (const std::vector<RowId> members = next(tx.db, largestDirectAudience + 1);
            std::ssize(members) <= largestDirectAudience) {
            notifyUnlessNotified(tx, members);
        } else {
            tx.db.execute("INSERT INTO fan_out_jobs (post, reply, author, everyone) VALUES (?, ?, ?, ?)",
                          {writing.post, writing.reply, writing.author, isToEveryone});
        }
    }

    Writing writing;
    bool isToEveryone = false;
    RowId lastNotified = 0;
};

} // namespace

void notifyAudience(Transaction& tx, const Writing& writing) {
    FanOut{writing}.start(tx);
}

void notifyEveryone(Transaction& tx, const Writing& writing) {
    FanOut{writing, true}.start(tx);
}

int countEveryone(Database& db, RowId scope, RowId author) {
    return int(db.number("SELECT count(*) FROM " + everyoneIn + " AND id <> ?", {scope, scope, author}));
}

bool hasJobs(Database& db) {
    return db.exists("SELECT 1 FROM fan_out_jobs");
}

void runJobSlice(Transaction& tx) {
    RowId job = 0;
    FanOut it;
    tx.db.each("SELECT id, post, reply, author, everyone, last_told FROM fan_out_jobs ORDER BY id LIMIT 1",
               {}, [&](Row& row) {
                   row.into(job, it.writing.post, it.writing.reply, it.writing.author, it.isToEveryone,
                            it.lastNotified);
               });
    const std::vector<RowId> slice = it.next(tx.db, sliceSize);
    it.notifyUnlessNotified(tx, slice);
    if (std::ssize(slice) == sliceSize) {
        tx.db.execute("UPDATE fan_out_jobs SET last_told = ? WHERE id = ?", {slice.back(), job});
    } else {
        tx.db.execute("DELETE FROM fan_out_jobs WHERE id = ?", {job});
    }
}

} // namespace belfry::inbox
