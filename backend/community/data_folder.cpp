#include "backend/community/data_folder.h"

#include "backend/store/failure.h"
#include "backend/store/schema.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace belfry {

DataFolder DataFolder::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/belfry"};
}

bool DataFolder::holdsCommunity() const {
    if (postgresql) {
        Database db = open();
        return storedVersion(db) > 0;
    }
    return QFileInfo::exists(database());
}

void DataFolder::create() const {
    if (QFileInfo(path).isDir()) {
        return;
    }
    if (!QDir().mkpath(path)) {
        throw Failure(Error::Storage,
                      Failure::tr("The folder %1 cannot be made. Is its place read-only, full, or a file?")
                          .arg(QDir::toNativeSeparators(path)));
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void writePrivateFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(bytes) != bytes.size() || !file.commit()) {
        throw Failure(
            Error::Storage,
            Failure::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace belfry
