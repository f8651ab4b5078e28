#pragma once

#include "backend/facts/transaction.h"
#include "backend/requests/names.h"

namespace belfry::inbox {

/// Tells a thread's followers of a reply, or a channel's watchers of a post: now if they are few, or else
/// through a job that is stored with it, so that its writer does not wait and a crash loses nothing.
void notifyAudience(Transaction& tx, const Writing& writing);

/// The same for `@everyone`, which gives a mention to all who can see the text.
void notifyEveryone(Transaction& tx, const Writing& writing);
/// How many that is, the author aside. `scope` is a private channel, or zero.
int countEveryone(Database& db, RowId scope, RowId author);

bool hasJobs(Database& db);

/// Tells the next few members of the oldest job.
void runJobSlice(Transaction& tx);

} // namespace belfry::inbox
