#include "backend/store/schema.h"

#include "backend/core/failure.h"
#include "backend/core/ids.h"
#include "backend/core/logging.h"

#include <QFile>
#include <QLockFile>
#include <QScopeGuard>

namespace belfry {
namespace {

constexpr int applicationId = 0x42'4c'46'59; // "BLFY"
constexpr qint64 firstPostgresqlVersion = 6;

/// Zero if it is blank, and nothing if it is another program's.
std::optional<qint64> versionOfSqlite(Database& db) {
    if (db.number("PRAGMA application_id") == applicationId) {
        return db.number("PRAGMA user_version");
    }
    // In one statement, since another process may be making the community just now.
    qint64 version = 0;
    bool isBlankOrOurs = false;
    db.each(
        "SELECT user_version, application_id = ? OR (application_id = 0 AND user_version = 0 AND NOT EXISTS (SELECT 1 FROM sqlite_master)) "
        "FROM pragma_user_version, pragma_application_id",
        {applicationId}, [&](Row& row) { row.into(version, isBlankOrOurs); });
    return isBlankOrOurs ? std::optional(version) : std::nullopt;
}

std::optional<qint64> versionOfPostgresql(Database& db) {
    const auto tables =
        db.column<QString>("SELECT tablename FROM pg_tables WHERE schemaname = current_schema");
    if (std::ranges::count(tables, "belfry_schema") > 0) {
        return db.number("SELECT version FROM belfry_schema");
    }
    return tables.empty() ? std::optional(0) : std::nullopt;
}

QString migrationTo(Engine engine, qint64 version) {
    QFile file(QString(":/schema/%1/%2.sql")
                   .arg(engine == Engine::Sqlite ? "sqlite" : "postgresql")
                   .arg(version, 3, 10, QChar('0')));
    if (!file.open(QFile::ReadOnly)) {
        throw Failure(Error::Storage, "This build of Belfry lacks " + file.fileName());
    }
    return QString::fromUtf8(file.readAll());
}

/// Returns the version that it has afterwards.
qint64 migrateOneStep(Database& db, const MigrationHooks& hooks) {
    db.begin(Access::Write);
    const auto end = qScopeGuard([&] { db.abandon(); });
    const qint64 before = storedVersion(db);
    if (before == schemaVersion) {
        return before; // another process took the lock first
    }
    const bool isSqlite = db.engine() == Engine::Sqlite;
    const qint64 version = isSqlite ? before + 1 : std::max(before + 1, firstPostgresqlVersion);
    qCInfo(storeLog) << "Migrating to schema" << version;
    hooks.beforeEachStep(db);
    db.executeScript(migrationTo(db.engine(), version));
    if (version == schemaVersion) {
        hooks.afterLastStep(db);
    }
    if (before == 0) {
        db.execute("INSERT INTO community (seq, uuid, name) VALUES (1, ?, 'Community')", {newId()});
        db.execute("UPDATE head SET seq = 1");
    }
    db.executeScript(
        isSqlite
            ? QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(version)
            : QString("UPDATE belfry_schema SET version = %1").arg(version));
    db.commit();
    return version;
}

} // namespace

qint64 storedVersion(Database& db) {
    const auto version = db.engine() == Engine::Sqlite ? versionOfSqlite(db) : versionOfPostgresql(db);
    if (!version) {
        throw Failure(Error::Storage, db.name() + " is not a Belfry community. It was left as it is.");
    }
    if (*version > schemaVersion) {
        throw Failure(Error::Storage,
                      Reason::coded("database_too_new", "%1 was made by a newer version of Belfry. "
                                                        "It was left as it is; update Belfry to open it.")
                          .arg(db.name()));
    }
    return *version;
}

void migrate(Database& db, qint64 target, const MigrationHooks& hooks) {
    qint64 version = storedVersion(db);
    // SQLite does not wait for another process that is switching a file to WAL. Where the lock cannot be
    // made, neither can the file, and SQLite says why.
    QLockFile starting(db.name() + ".lock");
    if (db.engine() == Engine::Sqlite) {
        if (version == 0 || db.value<QString>("PRAGMA journal_mode") != "wal") {
            starting.lock();
        }
        db.executeScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        db.executeScript("PRAGMA secure_delete = ON"); // not every build of SQLite has this by default
        // Or a savepoint's journal would go to a file, and a large commit would write its pages many times.
        db.executeScript("PRAGMA temp_store = MEMORY; PRAGMA cache_spill = OFF");
        db.setPageCache(PageCache::Small);
    }
    while (version < target) {
        version = migrateOneStep(db, hooks);
    }
}

void requireIntact(Database& db) {
    if (db.engine() != Engine::Sqlite) {
        return;
    }
    // From SQLite 3.44 the check covers FTS5, but only a read makes that forget what another process has
    // replaced.
    failureOf([&] { db.exists("SELECT 1 FROM search_index WHERE rowid = 0"); });
    const QString verdict = db.value<QString>("PRAGMA integrity_check(1)").value_or("");
    if (verdict != "ok") {
        throw Failure(Error::Storage,
                      Reason::coded("integrity_check_failed",
                                    "%1 is damaged (%2). It was left as it is; restore it from a copy.")
                          .arg(db.name(), verdict.simplified()))
            .asDamage();
    }
}

std::optional<qint64> columnDefault(Database& db, const QString& table, const QString& column) {
    return db.value<qint64>(
        db.engine() == Engine::Sqlite
            ? "SELECT dflt_value FROM pragma_table_info(?) WHERE name = ? AND dflt_value NOT NULL"
            : "SELECT column_default FROM information_schema.columns WHERE table_schema = current_schema "
              "AND table_name = ? AND column_name = ? AND column_default IS NOT NULL",
        {table, column});
}

DiskUse diskUseOf(Database& db) {
    if (db.engine() == Engine::Postgresql) {
        return {.data = db.number("SELECT pg_database_size(current_database())")};
    }
    return {QFile(db.name()).size(), QFile(db.name() + "-wal").size()};
}

} // namespace belfry
