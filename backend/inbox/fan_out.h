#pragma once

#include "backend/store/names.h"
#include "backend/store/transaction.h"

namespace belfry::inbox {

/// Tells a thread's followers of a reply: now if they are few, or else through a job
/// that is stored with the reply, so that its writer does not wait and a crash loses nothing.
void tellFollowers(Transaction& tx, const Writing& reply);

bool hasJobs(Database& db);

/// Tells the next few followers of the oldest job.
void workOffSlice(Transaction& tx);

} // namespace belfry::inbox
