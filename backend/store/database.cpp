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
    eachGiven(start + " %1", width, std::move(values), {});
}

void Database::eachGiven(const QString& sql, size_t width, Values values,
                         const std::function<void(Row&)>& visit) {
    const QString row = '(' + QStringList(qsizetype(width), "?").join(',') + ')';
    auto next = values.begin();
    // In a few sizes, since each is prepared and kept.
    for (const qsizetype rows : {128, 64, 48, 32, 16, 8, 4, 2, 1}) {
        const qsizetype count = rows * qsizetype(width);
        const QString filled = values.end() - next < count
                                   ? QString()
                                   : sql.arg("VALUES " + QString(row + ',').repeated(rows).chopped(1));
        for (; values.end() - next >= count; next += count) {
            each(filled, Values(std::move_iterator(next), std::move_iterator(next + count)), visit);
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
    if (m_engine != Engine::Sqlite) {
        return;
    }
    const bool isLarge = size == PageCache::Large;
    const qint64 pagesInMebibyte = qint64{1024} * 1024 / number("PRAGMA page_size");
    // A checkpoint holds up its commit. Rarer ones copy a page that keeps changing fewer times.
    executeScript(QString("PRAGMA cache_size = %1; PRAGMA wal_autocheckpoint = %2")
                      .arg((isLarge ? 32 : 4) * pagesInMebibyte)
                      .arg((isLarge ? 256 : 32) * pagesInMebibyte));
}

void Database::withFixedPlans(const std::function<void()>& work) {
    if (m_engine != Engine::Postgresql) {
        work();
        return;
    }
    const QString settings = "SET LOCAL plan_cache_mode = %1; SET LOCAL join_collapse_limit = %2; "
                             "SET LOCAL enable_seqscan = %3; SET LOCAL enable_hashjoin = %3; "
                             "SET LOCAL enable_mergejoin = %3; SET LOCAL enable_material = %3";
    executeScript(settings.arg("force_generic_plan", "1", "off"));
    work();
    executeScript(settings.arg("DEFAULT", "DEFAULT", "DEFAULT"));
}

bool Database::exists(const QString& sql, const Values& values) {
    return value<int>(sql + " LIMIT 1", values).has_value();
}

} // namespace belfry
