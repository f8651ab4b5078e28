#include "backend/backup/folder_lock.h"

#include "backend/core/failure.h"
#include "backend/system/files.h"

namespace belfry::backup {

FolderLock::FolderLock(const QString& folder, Purpose purpose) : m_lock(folder) {
    if (purpose == Using) { // a folder that cannot be locked can still be used
        m_lock.share();
    } else if (const std::error_code error = m_lock.takeAlone(); error == std::errc::operation_would_block) {
        throw Failure(Error::Conflict,
                      Reason::coded("folder_in_use", "Another program has %1 open. Stop it, then try again.")
                          .arg(folder));
    } else if (error) {
        throw Failure(
            Error::Storage,
            Reason::coded("cannot_lock", "%1 cannot be locked: %2.").arg(folder, os::describe(error)));
    }
}

} // namespace belfry::backup
