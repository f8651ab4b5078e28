#pragma once

#include "tests/sync/rig/nodes.h"

namespace belfry::test {

/// Several of these fill a batch.
QString longText();

/// A community of ada (the admin), kit and lee, who have passwords, and zoe, who has none. It takes several
/// batches to fetch, and one of its threads takes more than one.
const Backup& communityWithHistory();

/// Adds to that a private channel of ada and kit with some of the threads, and a group.
void addScopes(Host& host);

} // namespace belfry::test
