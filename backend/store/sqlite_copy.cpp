#include "backend/store/sqlite_copy.h"

#include "backend/store/sqlite_errors.h"

#include <QScopeGuard>
#include <sqlite3.h>

namespace belfry {

void copyAllPages(Database& from, Database& to, const std::function<void(int)>& onProgress) {
    constexpr int pagesInStep = 100'000;
    sqlite3_backup* copy = sqlite3_backup_init(to.sqliteHandle(), "main", from.sqliteHandle(), "main");
    const auto end = qScopeGuard([&] { sqlite3_backup_finish(copy); }); // which takes back an unfinished one
    int code = copy != nullptr ? sqlite3_backup_step(copy, pagesInStep) : sqlite3_errcode(to.sqliteHandle());
    for (; code == SQLITE_OK; code = sqlite3_backup_step(copy, pagesInStep)) {
        onProgress(99 - int(qint64{99} * sqlite3_backup_remaining(copy) / sqlite3_backup_pagecount(copy)));
    }
    if (code != SQLITE_DONE) {
        throw sqliteFailure({{}, sqlite3_errstr(code), QSqlError::StatementError, QString::number(code)},
                            to.name());
    }
}

} // namespace belfry
