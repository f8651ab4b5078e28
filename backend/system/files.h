#pragma once

#include <QFileDevice>
#include <optional>
#include <system_error>

// What Belfry needs of files that Qt does not offer. `unix/` and `windows/` each define all of this folder.
namespace belfry::os {

/// A device and a file on it.
using Inode = std::pair<quint64, quint64>;
/// Nothing if there is no such file.
std::optional<Inode> inodeOf(const QString& path);

/// Puts on disk what the system has been given of the file.
std::error_code flush(QFileDevice& file);
/// Has the system begin to put a part of a file on disk, where it can, so that a flush finds less to do.
void startFlush(QFileDevice& file, qint64 offset, qint64 size);
/// Puts a folder's list of names on disk, where its file system can.
void flushFolder(const QString& path);

/// Renames in one step, so that `to` is always either the old file or the new. Windows refuses while either
/// is open.
std::error_code replace(const QString& from, const QString& to);

/// Takes away all others' rights to a file, if it is there. On Windows QFile sets only the read-only flag.
void restrictToOwner(const QString& path);

/// Makes a QFileSystemWatcher in any process report the file as changed.
void touch(QFileDevice& file);

/// Tells the system that a file came from someone else, so that it does not run unasked.
void markAsForeign(const QString& path);

/// The name of the type of file system that holds `path`.
QByteArray fileSystemOf(const QString& path);

/// The user's own folder for locks and local sockets.
QString runtimeFolder();

/// The system's words for an error.
inline QString describe(std::error_code error) {
    return qt_error_string(error.value());
}

} // namespace belfry::os
