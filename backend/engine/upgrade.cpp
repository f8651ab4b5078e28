#include "backend/engine/upgrade.h"

#include "backend/backup/automatic_backups.h"
#include "backend/core/failure.h"
#include "backend/core/logging.h"
#include "backend/facts/migration.h"
#include "backend/store/sqlite_copy.h"

#include <QScopeGuard>
#include <QStorageInfo>

namespace belfry {
namespace {

/// Where a rewrite follows a migration, the percentage at which it begins.
constexpr int percentAfterMigration = 70;

QString draftOf(const Database& db) {
    return db.name() + ".partial";
}

/// One with no members may yet become a replica.
bool wantsSmallerPages(Database& db) {
    return db.engine() == Engine::Sqlite && db.number("PRAGMA page_size") > qint64(PageSize::Small) &&
           storedVersion(db) > 0 &&
           db.exists("SELECT 1 FROM members WHERE NOT EXISTS (SELECT 1 FROM replica)");
}

/// The draft and the journal are each about as large as the file, and the disk should not end up full.
bool hasRoomToRewrite(Database& db) {
    return QStorageInfo(db.name()).bytesAvailable() > 3 * diskUseOf(db).total();
}

/// In place, so that the file keeps its owner and its links. After a crash, SQLite's journal brings back all
/// that it held. The connection keeps its lock until it closes.
void rewriteWithSmallPages(Database db, const std::function<void(int)>& onProgress) {
    // The size cannot change in WAL mode, which only a file's sole user can leave.
    db.setLockTimeout(0);
    db.executeScript(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA cache_spill = ON");
    const auto end = qScopeGuard([&] {
        QFile::remove(draftOf(db));
        failureOf([&] { db.executeScript("PRAGMA journal_mode = WAL"); }); // or else the next connection does
    });
    onProgress(0);
    if (db.value<QString>("PRAGMA quick_check(1)") != "ok") {
        return; // a copy could lack what a repair would still find
    }
    onProgress(15);
    // A plain VACUUM would put its copy in the temporary folder, which may be small, or not encrypted.
    QFile::remove(draftOf(db));
    makePrivate(draftOf(db));
    makePrivate(db.name() + "-journal");
    db.executeScript(QString("PRAGMA page_size = %1").arg(int(PageSize::Small)));
    db.execute("VACUUM INTO ?", {draftOf(db)});
    onProgress(50);
    Database draft(draftOf(db));
    if (storedVersion(draft) == schemaVersion) { // one that somebody has deleted would open as a blank one
        copyAllPages(draft, db, [&](int percent) { onProgress(50 + percent / 2); });
    }
}

} // namespace

Database openUpgraded(const DataFolder& folder) {
    Database db = folder.open();
    const bool isMigrationLong = MigrationProgress::isWorthTelling(db);
    if (isMigrationLong) {
        emit MigrationProgress::instance().advanced(0);
    }
    if (!folder.postgresql) {
        backup::keepBeforeMigration(db);
        if (storedVersion(db) == 0) {
            db.executeScript(QString("PRAGMA page_size = %1").arg(int(folder.pageSize)));
        }
    }
    // Wherever a rewrite meets a fault, the file serves as it is.
    const Result<bool> isDue = attempt([&] { return wantsSmallerPages(db) && hasRoomToRewrite(db); });
    if (!isDue || !*isDue) {
        prepareSchema(db);
        if (!folder.postgresql) { // left by a crash: no rewrite runs while this connection is open
            QFile::remove(draftOf(db));
        }
        return db;
    }

    prepareSchema(db, schemaVersion, percentAfterMigration);
    const bool isLarge = MigrationProgress::isLarge(db);
    const int first = isMigrationLong ? percentAfterMigration : 0;
    bool hasTold = isMigrationLong;
    const auto tell = [&](int percent) {
        if (isLarge) {
            hasTold = true;
            emit MigrationProgress::instance().advanced(first + (100 - first) * percent / 100);
        }
    };
    if (const auto failure = failureOf([&] { rewriteWithSmallPages(std::move(db), tell); })) {
        qCInfo(storeLog) << "The pages stay large for now:" << failure->reason.code();
    }
    if (hasTold) {
        tell(100);
    }
    Database reopened = folder.open();
    prepareSchema(reopened);
    return reopened;
}

} // namespace belfry
