#include "backend/engine/data_folder.h"

#include "backend/core/failure.h"
#include "backend/store/schema.h"
#include "backend/system/files.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStandardPaths>

namespace belfry {
namespace {

constexpr auto ownersRights = QFile::ReadOwner | QFile::WriteOwner;

} // namespace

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
    // Windows takes the rights only when the folder is made. Another process may have made it meanwhile.
    QDir().mkpath(QFileInfo(QDir(path).absolutePath()).path());
    if (!QDir().mkdir(path, ownersRights | QFile::ExeOwner) && !QFileInfo(path).isDir()) {
        throw Failure(Error::Storage,
                      Reason::coded("cannot_make_folder",
                                    "The folder %1 cannot be made. Is its place read-only, full, or a file?")
                          .arg(QDir::toNativeSeparators(path)));
    }
}

void DataFolder::prepareForDatabase() const {
    if (const QByteArray type = os::fileSystemOf(path); isNetworkFileSystem(type)) {
        throw Failure(
            Error::Storage,
            Reason::coded("network_file_system",
                          "%1 is on a network file system (%2), where a database can be damaged. Move the "
                          "folder to a disk of this computer, and name it with --data.")
                .arg(QDir::toNativeSeparators(path), type));
    }
    makePrivate(database());
    keepSideFilesPrivate();
    for (QDirIterator backups(path + "/backups", QDir::Files); backups.hasNext();) {
        if (backups.next().endsWith(".backup")) {
            os::restrictToOwner(backups.filePath());
        }
    }
}

void DataFolder::keepSideFilesPrivate() const {
    os::restrictToOwner(database() + "-wal");
    os::restrictToOwner(database() + "-shm");
}

bool isNetworkFileSystem(const QByteArray& type) {
    return QByteArrayList{"nfs", "nfs4", "cifs", "smb", "smb3", "smbfs", "afs", "fuse.sshfs", "fuse.rclone"}
        .contains(type);
}

void makePrivate(const QString& path) {
    if (QFile file(path);
        !file.open(QFile::WriteOnly | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        os::restrictToOwner(path);
    }
}

void writePrivateFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || !file.setPermissions(ownersRights) ||
        file.write(bytes) != bytes.size() || !file.commit()) {
        throw Failure(Error::Storage, Reason::coded("cannot_write", "%1 cannot be written: %2.")
                                          .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    os::restrictToOwner(path);
}

} // namespace belfry
