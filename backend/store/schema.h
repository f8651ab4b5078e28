#pragma once

#include "backend/store/database.h"

namespace belfry {

/// The number of the last file in resources/schema.
inline constexpr int schemaVersion = 6;

/// Makes a fresh connection durable and brings its file up to date.
/// A file from a newer Belfry, or from another program, is refused before anything is written.
void prepareSchema(Database& db);

/// Reads the whole file, and throws if SQLite finds it damaged.
void requireIntact(Database& db);

} // namespace belfry
