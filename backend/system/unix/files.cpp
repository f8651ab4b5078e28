#include "backend/system/files.h"

#include <QDateTime>
#include <QFile>
#include <QStandardPaths>
#include <QStorageInfo>

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace belfry::os {
namespace {

std::error_code errorUnlessZero(int result) {
    return {result == 0 ? 0 : errno, std::generic_category()};
}

} // namespace

std::optional<Inode> inodeOf(const QString& path) {
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0
               ? std::optional(Inode(status.st_dev, status.st_ino))
               : std::nullopt;
}

std::error_code flush(QFileDevice& file) {
    return errorUnlessZero(fsync(file.handle()));
}

void startFlush([[maybe_unused]] QFileDevice& file, [[maybe_unused]] qint64 offset,
                [[maybe_unused]] qint64 size) {
#ifdef SYNC_FILE_RANGE_WRITE
    sync_file_range(file.handle(), offset, size, SYNC_FILE_RANGE_WRITE);
#endif
}

void flushFolder(const QString& path) {
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

std::error_code replace(const QString& from, const QString& to) {
    return errorUnlessZero(
        std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()));
}

void restrictToOwner(const QString& path) {
    if (const QFileInfo info(path); info.exists()) {
        QFile::setPermissions(path, info.permissions() & (QFile::ReadOwner | QFile::WriteOwner));
    }
}

void touch(QFileDevice& file) {
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

/// A saved file has no right to be run, which is mark enough.
void markAsForeign(const QString& /*path*/) {}

QByteArray fileSystemOf(const QString& path) {
    return QStorageInfo(path).fileSystemType();
}

QString runtimeFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

} // namespace belfry::os
