#include "backend/store/database.h"

#include "backend/store/sqlite.h"

namespace belfry {

Database::Database(const QString& file)
    : m_engine(Engine::Sqlite), m_name(file), m_connection(connectToSqlite(file)) {}

Database::Database(const PostgresqlUrl& url)
    : m_engine(Engine::Postgresql), m_name(postgresql::shownName), m_connection(url.connect(url.text)) {}

int Database::execute(const QString& sql, const Values& values) {
    return m_connection->run(sql, values, {});
}

void Database::insertRows(const QString& start, size_t width, Values values) {
    const QString row = '(' + QStringList(qsizetype(width), "?").join(',') + ')';
    auto next = values.begin();
    // In a few sizes, since each is prepared and kept.
    for (const qsizetype rows : {128, 16, 4, 1}) {
        const qsizetype count = rows * qsizetype(width);
        const QString sql =
            values.end() - next < count ? QString() : start + " VALUES " + QStringList(rows, row).join(',');
        for (; values.end() - next >= count; next += count) {
            execute(sql, Values(std::move_iterator(next), std::move_iterator(next + count)));
        }
    }
}

void Database::each(const QString& sql, const Values& values, const std::function<void(Row&)>& visit) {
    eachWhile(sql, values, [&](Row& row) {
        visit(row);
        return true;
    });
}

void Database::eachWhile(const QString& sql, const Values& values, const Connection::Visit& visit) {
    m_connection->run(sql, values, visit);
}

void Database::setPageCache(PageCache size) {
    if (m_engine == Engine::Sqlite) { // in KiB, when it is negative
        executeScript(size == PageCache::Large ? "PRAGMA cache_size = -32000" : "PRAGMA cache_size = -4000");
        // A checkpoint holds up its commit. Rarer ones copy a page that keeps changing fewer times.
        executeScript(size == PageCache::Large ? "PRAGMA wal_autocheckpoint = 32768"
                                               : "PRAGMA wal_autocheckpoint = 8192");
    }
}

bool Database::exists(const QString& sql, const Values& values) {
    return value<int>(sql + " LIMIT 1", values).has_value();
}

} // namespace belfry
