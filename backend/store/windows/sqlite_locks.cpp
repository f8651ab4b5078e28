#include "backend/store/sqlite_locks.h"

// Here a lock belongs to its handle, and the system itself refuses to replace a file that SQLite has open.
namespace belfry {

void protectSqliteLocks() {}

bool sqliteHasOpen(const QString& /*path*/) {
    return false;
}

} // namespace belfry
