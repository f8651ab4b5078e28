#pragma once

#include "backend/engine/data_folder.h"

namespace belfry {

/// A durable connection, to a database that has been made or migrated as need be. A copy that decides is also
/// given small pages, if nobody else has it open and the disk has room.
Database openUpgraded(const DataFolder& folder);

} // namespace belfry
