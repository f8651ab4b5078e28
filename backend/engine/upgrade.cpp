#include "backend/engine/upgrade.h"

#include "backend/backup/automatic_backups.h"
#include "backend/core/failure.h"
#include "backend/core/logging.h"
#include "backend/facts/migration.h"

#include <QScopeGuard>
#include <QStorageInfo>

namespace belfry {
namespace {

Database openMigrated(const DataFolder& folder) {
    Database db = folder.open();
    if (MigrationProgress::isWorthTelling(db)) {
        emit MigrationProgress::instance().advanced(0);
    }
    if (!folder.postgresql) {
        backup::keepBeforeMigration(db);
        if (storedVersion(db) == 0) {
            db.executeScript(QString("PRAGMA page_size = %1").arg(int(folder.pageSize)));
        }
    }
    prepareSchema(db);
    return db;
}

/// One with no members may yet become a replica.
bool wantsSmallerPages(Database& db) {
    return db.engine() == Engine::Sqlite && db.number("PRAGMA page_size") > qint64(PageSize::Small) &&
           db.exists("SELECT 1 FROM members WHERE NOT EXISTS (SELECT 1 FROM replica)");
}

/// For the new file and the old one's journal, and to spare for others.
bool hasRoomToRewrite(Database& db) {
    return QStorageInfo(db.name()).bytesAvailable() > 3 * diskUseOf(db).total();
}

/// A crash leaves the file as it was, by SQLite's own journal. The connection keeps its lock until it closes.
void rewriteWithSmallPages(Database db) {
    // The size cannot change in WAL mode, which only a file's sole user can leave.
    db.setLockTimeout(0);
    db.executeScript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
    const auto tell = [isLarge = MigrationProgress::isLarge(db)](int percent) {
        if (isLarge) {
            emit MigrationProgress::instance().advanced(percent);
        }
    };
    tell(0);
    const auto end = qScopeGuard([&] { tell(100); });
    // A copy of a damaged file could lack what a repair would still find.
    if (db.value<QString>("PRAGMA quick_check(1)") == "ok") {
        tell(30);
        db.executeScript(
            QString("PRAGMA temp_store = FILE; PRAGMA cache_spill = ON; PRAGMA page_size = %1; VACUUM")
                .arg(int(PageSize::Small)));
    }
    db.executeScript("PRAGMA journal_mode = WAL");
}

} // namespace

Database openUpgraded(const DataFolder& folder) {
    Database db = openMigrated(folder);
    // Where these fail, the file serves as it is.
    if (const auto isDue = attempt([&] { return wantsSmallerPages(db) && hasRoomToRewrite(db); });
        !isDue || !*isDue) {
        return db;
    }
    if (const auto failure = failureOf([&] { rewriteWithSmallPages(std::move(db)); })) {
        qCInfo(storeLog) << "The pages stay large for now:" << failure->reason.code();
    }
    return openMigrated(folder);
}

} // namespace belfry
