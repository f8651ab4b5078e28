#include "backend/facts/migration.h"
#include "backend/facts/counter_triggers.h"
#include "backend/facts/recount.h"

namespace belfry {

MigrationProgress& MigrationProgress::instance() {
    static MigrationProgress progress;
    return progress;
}

bool MigrationProgress::isLarge(Database& db) {
    constexpr qint64 manyChanges = 100'000;
    return db.number("SELECT seq FROM head") > manyChanges;
}

bool MigrationProgress::isWorthTelling(Database& db) {
    const qint64 stored = storedVersion(db);
    return stored > 0 && stored < schemaVersion && isLarge(db);
}

void prepareSchema(Database& db, qint64 version, int lastPercent) {
    const bool tells = MigrationProgress::isWorthTelling(db);
    const qint64 steps = tells ? version - storedVersion(db) + std::ssize(counterRecounts()) : 0;
    qint64 done = 0;
    const auto advance = [&] {
        if (tells) {
            emit MigrationProgress::instance().advanced(int(lastPercent * ++done / (steps + 1)));
        }
    };
    // The triggers fit only the newest tables. So migrations run without them, and a recount makes up for it.
    const auto beforeEachStep = [&](Database& migrating) {
        advance();
        dropCounterTriggers(migrating);
    };
    const auto afterLastStep = [&](Database& migrated) {
        for (const Recount& recount : counterRecounts()) {
            advance();
            recount.repair(migrated);
        }
        createCounterTriggers(migrated);
    };
    migrate(db, version, {beforeEachStep, afterLastStep});
    done = steps;
    advance();
}

} // namespace belfry
