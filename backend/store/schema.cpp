#include "backend/store/schema.h"

#include "backend/store/failure.h"
#include "backend/store/names.h"

#include <QFile>
#include <QLockFile>
#include <QRegularExpression>
#include <QScopeGuard>

namespace belfry {
namespace {

constexpr int applicationId = 0x42'4c'46'59; // "BLFY"

qint64 storedVersion(Database& db) {
    qint64 version = 0;
    qint64 owner = 0;
    qint64 tables = 0;
    db.each("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
            "FROM pragma_user_version, pragma_application_id",
            {}, [&](Row& row) { row.into(version, owner, tables); });
    if (const bool isBlank = tables == 0 && owner == 0 && version == 0; !isBlank && owner != applicationId) {
        throw Failure(Error::Storage, db.file() + " is not a Belfry community. It was left as it is.");
    }
    if (version > schemaVersion) {
        throw Failure(Error::Storage, Failure::tr("%1 was made by a newer version of Belfry. "
                                                  "It was left as it is; update Belfry to open it.")
                                          .arg(db.file()));
    }
    return version;
}

/// Qt runs one statement at a time. In a migration, each begins with a keyword in the first column.
QStringList statementsOf(qint64 version) {
    static const QRegularExpression comment("^ *--.*$", QRegularExpression::MultilineOption);
    static const QRegularExpression start("\n(?=[A-Z]+ )");
    QFile file(QString(":/schema/sqlite/%1.sql").arg(version, 3, 10, QChar('0')));
    if (!file.open(QFile::ReadOnly)) {
        throw Failure(Error::Storage, "This build of Belfry lacks " + file.fileName());
    }
    return QString::fromUtf8(file.readAll()).remove(comment).trimmed().split(start);
}

void migrateOneStep(Database& db) {
    db.execute("BEGIN IMMEDIATE");
    auto rollback = qScopeGuard([&] { db.abandon(); });
    const qint64 version = storedVersion(db) + 1;
    if (version > schemaVersion) {
        return; // another process took the lock first
    }
    for (const QString& statement : statementsOf(version)) {
        db.execute(statement);
    }
    if (version == 1) {
        db.execute("INSERT INTO community (seq, uuid, name) VALUES (1, ?, 'Community')", {newId()});
        db.execute("UPDATE head SET seq = 1");
        db.execute(QString("PRAGMA application_id = %1").arg(applicationId));
    }
    db.execute(QString("PRAGMA user_version = %1").arg(version));
    db.execute("COMMIT");
    rollback.dismiss();
}

} // namespace

void prepareSchema(Database& db) {
    qint64 version = storedVersion(db);
    // SQLite does not wait for another process that is switching a new file to WAL. Where the lock cannot be
    // made, neither can the file, and SQLite says why.
    QLockFile starting(db.file() + ".lock");
    if (version == 0) {
        starting.lock();
    }
    db.execute("PRAGMA journal_mode = WAL");
    db.execute("PRAGMA synchronous = FULL");
    db.execute("PRAGMA foreign_keys = ON");
    for (; version < schemaVersion; ++version) {
        migrateOneStep(db);
    }
}

void requireIntact(Database& db) {
    const QString verdict = db.value<QString>("PRAGMA integrity_check(1)").value_or("");
    if (verdict != "ok") {
        throw Failure(Error::Storage,
                      Failure::tr("%1 is damaged (%2). It was left as it is; restore it from a copy.")
                          .arg(db.file(), verdict.simplified()));
    }
}

} // namespace belfry
