#pragma once

#include "backend/store/database.h"

namespace belfry {

/// Makes one SQLite file the same as another, in one transaction. The size of its pages changes too, unless
/// it is in WAL mode. Neither may have a transaction open.
void copyAllPages(Database& from, Database& to, const std::function<void(int percent)>& onProgress);

} // namespace belfry
