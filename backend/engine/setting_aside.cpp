#include "backend/engine/setting_aside.h"

#include "backend/backup/folder_lock.h"
#include "backend/core/failure.h"
#include "backend/core/ids.h"

#include <QDate>
#include <QDir>

namespace belfry {

QString setAside(const DataFolder& folder, const QString& shelf) {
    const backup::FolderLock lock(folder.path, backup::FolderLock::Replacing);
    const DataFolder target{
        QString("%1/%2-%3").arg(shelf, QDate::currentDate().toString(Qt::ISODate), newId().right(6))};
    target.create();

    QDir source(folder.path);
    QStringList moved;
    for (const QString& name : source.entryList({"community.sqlite*", "backups", "replaced-*", "changed",
                                                 "certificate.pem", "token", "sync.lock"},
                                                QDir::AllEntries)) {
        if (!source.rename(name, target.path + '/' + name)) {
            for (const QString& back : std::as_const(moved)) { // a database must not be parted from its log
                source.rename(target.path + '/' + back, back);
            }
            throw Failure(Error::Storage, Reason::coded("cannot_move", "%1 cannot be moved.")
                                              .arg(QDir::toNativeSeparators(source.filePath(name))));
        }
        moved << name;
    }
    return target.path;
}

} // namespace belfry
