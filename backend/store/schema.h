#pragma once

#include "backend/store/database.h"

namespace belfry {

/// The number of the last file in resources/schema, which the build finds.
extern const int schemaVersion;

/// Zero for a blank database. Throws for one of a newer Belfry, or of another program.
qint64 storedVersion(Database& db);

/// Each runs in the transaction of its step.
struct MigrationHooks {
    std::function<void(Database&)> beforeEachStep;
    std::function<void(Database&)> afterLastStep;
};

/// Makes a fresh connection durable and brings its database up to the `target` version.
void migrate(Database& db, qint64 target, const MigrationHooks& hooks);

/// Reads the whole file, and throws if SQLite finds it damaged. PostgreSQL has tools of its own for that.
void requireIntact(Database& db);

/// Of a column of numbers.
std::optional<qint64> columnDefault(Database& db, const QString& table, const QString& column);

/// In bytes. PostgreSQL's log belongs to no one database, and is not counted.
struct DiskUse {
    qint64 data = 0;
    qint64 log = 0;

    qint64 total() const { return data + log; }
};
DiskUse diskUseOf(Database& db);

} // namespace belfry
