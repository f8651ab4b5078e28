#pragma once

#include "backend/community/requests.h"

// Running the outbox's commands again: after each batch, and after the server has been restored.
//
// A replay may name something that another member has yet to replay. The replica finds that out for itself,
// and sends the replay only once it has the thing. Were it left to the server to refuse, the thing could
// return between two commands about it, and the later one would overtake.
namespace belfry::outbox {

/// Shows the pending commands again after they were undone. Returns whether all of them still apply; one
/// that does not shows nothing, and is sent all the same.
/// Replays are held until the copy `isComplete`. Then each is either free to go, or set aside to wait.
bool rerunPending(Transaction& tx, bool isComplete);

/// Queues the waiting replays whose targets have come, in their order and under their ids. Call it in the
/// transaction that brings a target, so that no newer command about it can get in first.
void releaseWaiting(Transaction& tx);

} // namespace belfry::outbox
