#include "backend/store/sqlite_files.h"

#include "backend/core/failure.h"
#include "backend/store/sqlite_locks.h"

#include <QDir>
#include <QRegularExpression>

namespace belfry {

void requireNoOpenDatabase(const QString& path) {
    static const QRegularExpression sideFile("-(wal|shm|journal)$");
    const QFileInfo file(path);
    QString target = file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
    if (target.isEmpty()) {
        target = path;
    }
    // A database in WAL mode has its “-shm” file for as long as any process has it open.
    if (sqliteHasOpen(path) || QFileInfo::exists(target.remove(sideFile) + "-shm")) {
        throw Failure(Error::Invalid,
                      Reason::coded("database_file_in_use",
                                    "%1 is part of a database that is open. It was left as it is.")
                          .arg(QDir::toNativeSeparators(path)));
    }
}

} // namespace belfry
