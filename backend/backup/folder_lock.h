#pragma once

#include "backend/system/lock.h"

namespace belfry::backup {

/// Tells a restore whether a community's folder is open, also when its file is too damaged for SQLite to
/// tell. The system lets go of it when a process dies.
class FolderLock {
public:
    enum Purpose {
        Using,     ///< Shared with any number of others. Waits for a restore to end.
        Replacing, ///< Throws `conflict` while anyone else has the folder.
    };

    FolderLock(const QString& folder, Purpose purpose);

private:
    os::Lock m_lock;
};

} // namespace belfry::backup
