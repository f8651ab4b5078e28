#pragma once

#include "backend/store/transaction.h"
#include "backend/timeline/feed.h"

// A receive queue holds the events that were pushed to one member. Only those who read on this copy have
// one, and whenever keeping it right would take thought it is dropped, to be built again after the next read.

namespace belfry::timeline {

std::optional<Feed> receiveQueue(Database& db, RowId member, qint64 floor = Feed::noHorizon);
void buildReceiveQueue(Transaction& tx, RowId member, int depth);

/// Hands a new event to its actor and, unless the actor is a star, to their followers.
void push(Transaction& tx, const Event& event);

/// The post and all its reposts.
void retractPost(Transaction& tx, RowId post);
/// One event: a repost, or with no reposter the post itself.
void retract(Transaction& tx, RowId post, RowId reposter);

/// Call after `follower` began or ceased to follow `member`, which may have made or unmade a star.
void followChanged(Transaction& tx, RowId follower, RowId member, bool following);

void dropAllReceiveQueues(Transaction& tx);

/// How many queues differ from what the facts say.
int driftedReceiveQueues(Database& db);

} // namespace belfry::timeline
