#pragma once

#include "backend/store/database.h"

namespace belfry {

/// The folder that holds one community. With PostgreSQL, it holds only what belongs to one node.
struct DataFolder {
    /// The platform's place for Belfry's data.
    static DataFolder standard();
    static DataFolder standardForServer() { return {standard().path + "-server"}; }

    Database open() const { return postgresql ? Database(*postgresql) : Database(database()); }
    QString database() const { return path + "/community.sqlite"; }
    /// Touched after every commit, to wake the other processes that have the community open.
    QString commitMarker() const { return path + "/changed"; }

    /// Held by the one process that syncs a replica.
    QString syncLock() const { return path + "/sync.lock"; }
    /// A replica's sign-in, unless the system's keychain has it.
    QString token() const { return path + "/token"; }
    bool holdsCommunity() const;
    /// A new folder is its owner's alone, since it will hold private messages.
    void create() const;
    /// Makes the database, and what lies beside it, its owner's alone in any folder. Throws for a folder on
    /// the network.
    void prepareForDatabase() const;
    /// Call it once the database is open too: on Windows, SQLite makes them with the folder's rights.
    void keepSideFilesPrivate() const;

    QString path;
    std::optional<PostgresqlUrl> postgresql;
    PageSize pageSize = PageSize::Small; ///< If its database has yet to be made.
};

/// By the name that the system gives it. SQLite's log needs memory that all its users share, and locks that
/// hold.
bool isNetworkFileSystem(const QByteArray& type);

/// Makes the file if need be. Whatever cannot be done shows when the file is used.
void makePrivate(const QString& path);

/// Replaces a file, whole or not at all, with one that only its owner can read.
void writePrivateFile(const QString& path, const QByteArray& bytes);

} // namespace belfry
