#pragma once

// Which channel a thread is in, and so who may read it.

#include "backend/facts/fact_kind.h"

namespace belfry {

/// Brings a post's `scope` into step with its channel, and with it the counters. Returns that scope.
RowId updateScope(Transaction& tx, RowId post);
/// The same for all posts of a channel that may have become private, or public again by an undo.
void updateScopesIn(Transaction& tx, RowId channel);

/// `channel` is zero for none.
void moveThread(Transaction& tx, RowId post, RowId channel);
/// Has the server send the whole thread again to those who may read it, and tell the others in `from` to
/// forget it.
void announceMove(Transaction& tx, RowId post, RowId from);
/// Takes from these posts what a private thread cannot have: reposts, and the inbox items of outsiders.
void withdrawFromOutsiders(Transaction& tx, const Selection& posts);

} // namespace belfry
