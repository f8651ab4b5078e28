#include "backend/engine/data_folder.h"

#include "backend/core/failure.h"
#include "backend/store/schema.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStorageInfo>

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
    if (!QDir().mkpath(path)) {
        throw Failure(Error::Storage,
                      Reason::coded("cannot_make_folder",
                                    "The folder %1 cannot be made. Is its place read-only, full, or a file?")
                          .arg(QDir::toNativeSeparators(path)));
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void DataFolder::prepareForDatabase() const {
    if (const QByteArray type = QStorageInfo(path).fileSystemType(); isNetworkFileSystem(type)) {
        throw Failure(
            Error::Storage,
            Reason::coded("network_file_system",
                          "%1 is on a network file system (%2), where a database can be damaged. Move the "
                          "folder to a disk of this computer, and name it with --data.")
                .arg(QDir::toNativeSeparators(path), type));
    }
    makePrivate(database()); // SQLite gives its side files the same mode
    QStringList files{database() + "-wal", database() + "-shm"};
    for (QDirIterator backups(path + "/backups", QDir::Files); backups.hasNext();) {
        if (backups.next().endsWith(".backup")) {
            files << backups.filePath();
        }
    }
    for (const QString& file : std::as_const(files)) {
        if (const QFileInfo info(file); info.exists()) {
            QFile::setPermissions(file, info.permissions() & ownersRights);
        }
    }
}

bool isNetworkFileSystem(const QByteArray& type) {
    return QByteArrayList{"nfs", "nfs4", "cifs", "smb3", "smbfs", "afs", "fuse.sshfs", "fuse.rclone"}
        .contains(type);
}

void makePrivate(const QString& path) {
    if (QFile file(path);
        !file.open(QFile::WriteOnly | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        file.setPermissions(file.permissions() & ownersRights);
    }
}

void writePrivateFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(bytes) != bytes.size() || !file.commit()) {
        throw Failure(Error::Storage, Reason::coded("cannot_write", "%1 cannot be written: %2.")
                                          .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace belfry
