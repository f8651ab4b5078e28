#include "backend/exchange/compaction.h"

#include "backend/exchange/outbox_scrub.h"
#include "backend/search/index.h"

#include <QFileInfo>

namespace belfry::exchange {
namespace {

qint64 bytesOnDisk(const DataFolder& folder) {
    return QFileInfo(folder.database()).size() + QFileInfo(folder.database() + "-wal").size();
}

/// With no day of grace. A pending deletion may yet be refused, and the server then gives the file again.
void dropUnnamedFiles(Database& db) {
    for (const char* table : {"files", "file_wants"}) {
        db.execute(QString("DELETE FROM %1 WHERE hash NOT IN "
                           "(SELECT hash FROM named_files UNION SELECT hash FROM file_holds)")
                       .arg(table));
    }
}

} // namespace

Compaction compact(Community& community, const DataFolder& folder) {
    const qint64 before = bytesOnDisk(folder);
    community.write([](Transaction& tx) {
        scrubAcceptedCommands(tx);
        dropUnnamedFiles(tx.db);
        // A reason may quote what it reports.
        tx.db.execute("DELETE FROM reports WHERE (SELECT deleted FROM posts WHERE id = reports.post) = 1 "
                      "OR (SELECT deleted FROM replies WHERE id = reports.reply) = 1");
        search::rebuild(tx.db);
    });
    Database db(folder.database());
    db.execute("PRAGMA synchronous = FULL");
    db.execute("VACUUM");
    if (const bool isBusy = db.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0; isBusy) {
        throw Failure(Error::Storage, "Another program is still reading " + folder.database() +
                                          ", so deleted text may remain. Try again when it has finished.");
    }
    return {before, bytesOnDisk(folder)};
}

} // namespace belfry::exchange
