#include "backend/timeline/receive_queue.h"

namespace belfry::timeline {
namespace {

/// Bounds a queue whose member has stopped reading.
constexpr int mostPushes = 1000;

constexpr auto followersOf = "SELECT member FROM member_follows WHERE target = ? AND deleted = 0";

/// Negative for an ordinary member.
qint64 followersPastStardom(Database& db, RowId member) {
    return db.number("SELECT m.followers - c.star_followers FROM members m, community c WHERE m.id = ?",
                     {member});
}

void drop(Transaction& tx, RowId member) {
    tx.db.execute("DELETE FROM receive_queues WHERE member = ?", {member});
}

void pushTo(Transaction& tx, const QString& audience, const TimelineEvent& event) {
    const QString queues = " WHERE member IN (" + audience + ")";
    const int pushed =
        tx.db.execute("INSERT INTO received_events SELECT member, ?, ?, ?, ?, ? FROM receive_queues" +
                          queues + " AND horizon < ?",
                      {event.position, event.post, event.author, event.reposter, event.imported,
                       event.actor(), event.position});
    if (pushed > 0) {
        tx.db.execute("UPDATE receive_queues SET pushes = pushes + 1" + queues, {event.actor()});
        tx.db.execute("DELETE FROM receive_queues" + queues + " AND pushes > ?", {event.actor(), mostPushes});
    }
}

} // namespace

std::optional<qint64> horizonOfQueue(Database& db, RowId member) {
    return db.value<qint64>("SELECT horizon FROM receive_queues WHERE member = ?", {member});
}

void eachReceived(Database& db, RowId member, qint64 floor,
                  const std::function<bool(const TimelineEvent&)>& visit) {
    db.eachWhile("SELECT position, post, author, reposter, imported FROM received_events "
                 "WHERE member = ? AND position > ? ORDER BY position DESC, post DESC",
                 {member, floor}, [&](Row& row) { return visit(eventIn(row)); });
}

void buildReceiveQueue(Transaction& tx, RowId member, int depth) {
    const EventList feed = eventsPushedTo(tx.db, member, depth);
    drop(tx, member);
    tx.db.execute("INSERT INTO receive_queues (member, horizon) VALUES (?, ?)", {member, feed.horizon});
    for (const TimelineEvent& event : feed.events) {
        tx.db.execute("INSERT INTO received_events VALUES (?, ?, ?, ?, ?, ?)",
                      {member, event.position, event.post, event.author, event.reposter, event.imported});
    }
}

void push(Transaction& tx, const TimelineEvent& event) {
    pushTo(tx, "?", event);
    if (followersPastStardom(tx.db, event.actor()) < 0) {
        pushTo(tx, followersOf, event);
    }
}

void pushPostsFrom(Transaction& tx, RowId first) {
    for (const RowId post :
         tx.db.column<RowId>("SELECT id FROM posts WHERE id >= ? AND deleted + emptied + scope = 0 "
                             "AND position > (SELECT min(horizon) FROM receive_queues)",
                             {first})) {
        push(tx, eventOfPost(tx.db, post));
    }
}

void retractPost(Transaction& tx, RowId post) {
    tx.db.execute("DELETE FROM received_events WHERE post = ?", {post});
}

void retract(Transaction& tx, RowId post, RowId reposter) {
    tx.db.execute("DELETE FROM received_events WHERE post = ? AND reposter = ?", {post, reposter});
}

void followChanged(Transaction& tx, RowId follower, RowId member, bool following) {
    drop(tx, follower);
    if (followersPastStardom(tx.db, member) == (following ? 0 : -1)) {
        tx.db.execute(QString("DELETE FROM receive_queues WHERE member IN (%1)").arg(followersOf), {member});
    }
}

void dropAllReceiveQueues(Transaction& tx) {
    tx.db.execute("DELETE FROM receive_queues");
}

qint64 driftedReceiveQueues(Database& db) {
    return int(
        std::ranges::count_if(db.column<RowId>("SELECT member FROM receive_queues"), [&](RowId member) {
            EventList stored{.horizon = horizonOfQueue(db, member).value_or(EventList::noHorizon)};
            eachReceived(db, member, EventList::noHorizon, [&](const TimelineEvent& event) {
                stored.events.push_back(event);
                return true;
            });
            EventList truth = eventsPushedTo(db, member, int(stored.events.size()) + 1);
            std::erase_if(truth.events,
                          [&](const TimelineEvent& event) { return event.position <= stored.horizon; });
            return truth.horizon > stored.horizon || truth.events != stored.events;
        }));
}

} // namespace belfry::timeline
