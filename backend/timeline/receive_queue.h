#pragma once

#include "backend/facts/transaction.h"
#include "backend/timeline/events.h"

// A receive queue holds the events that were pushed to one member. Only those who read on this copy have
// one. A follow or an unfollow deletes the queues that it affects, and the next read has them built again.

namespace belfry::timeline {

/// The position above which the queue lacks nothing, if the member has one.
std::optional<qint64> horizonOfQueue(Database& db, RowId member);
/// The queue's events above `floor`, newest first, until `visit` returns false.
void eachReceived(Database& db, RowId member, qint64 floor,
                  const std::function<bool(const TimelineEvent&)>& visit);
void buildReceiveQueue(Transaction& tx, RowId member, int depth);

/// Hands a new event to its actor and, unless the actor is a star, to their followers.
void push(Transaction& tx, const TimelineEvent& event);
/// Each public post from this id on.
void pushPostsFrom(Transaction& tx, RowId first);

/// The post and all its reposts.
void retractPost(Transaction& tx, RowId post);
/// One event: a repost, or with no reposter the post itself.
void retract(Transaction& tx, RowId post, RowId reposter);

/// Call after `follower` began or ceased to follow `member`, which may have made or unmade a star.
void followChanged(Transaction& tx, RowId follower, RowId member, bool following);

void dropAllReceiveQueues(Transaction& tx);

/// How many queues differ from what the facts say.
qint64 driftedReceiveQueues(Database& db);

} // namespace belfry::timeline
