#pragma once

#include "backend/store/connection.h"
#include "backend/store/postgresql_url.h"

#include <memory>

namespace belfry {

enum class PageCache {
    Small, ///< As it begins: enough for one member's reading.
    Large, ///< For writing all over the file.
};

/// Of an SQLite file, in bytes.
enum class PageSize {
    Small = 1024, ///< For many writers, since a commit logs a whole page for most of its rows.
    Large = 4096, ///< For one member's copy, which is smaller and loads faster with these.
};

/// One connection and its prepared statements. Every fault is thrown as a `storage` Failure.
class Database {
public:
    explicit Database(const QString& file);
    explicit Database(const PostgresqlUrl& url);

    Engine engine() const { return m_engine; }
    bool hasMoved() const { return m_connection->hasMoved(); }
    /// SQLite's file, or what messages call a PostgreSQL database.
    const QString& name() const { return m_name; }

    /// Returns how many rows changed.
    int execute(const QString& sql, const Values& values = {});
    /// Runs an INSERT of one row, and returns its `id`.
    RowId insert(const QString& sql, const Values& values) { return m_connection->insert(sql, values); }
    /// Completes `INSERT INTO t (a, b)` with rows of `width` values each, many to a statement.
    void insertRows(const QString& start, size_t width, Values values);
    /// Runs `sql` with such rows in place of its `%1`, as in `WITH given (a, b) AS (%1) SELECT …`.
    void eachGiven(const QString& sql, size_t width, Values values, const std::function<void(Row&)>& visit);
    /// Several statements, with no values.
    void executeScript(const QString& sql) { m_connection->runScript(sql); }
    void each(const QString& sql, const Values& values, const std::function<void(Row&)>& visit);
    /// The same, until `visit` returns false. PostgreSQL sends every row even so.
    void eachWhile(const QString& sql, const Values& values, const Connection::Visit& visit);
    bool exists(const QString& sql, const Values& values = {});

    void begin(Access access) { m_connection->begin(access); }
    /// How long `begin` waits for another process's write.
    void setLockTimeout(int milliseconds) { m_connection->setLockTimeout(milliseconds); }
    void commit() { m_connection->commit(); }
    /// Ends the open transaction without keeping it, if a fault has not already done so.
    void abandon() noexcept { m_connection->abandon(); }

    /// How much of its file SQLite keeps in memory. PostgreSQL has a setting of its own.
    void setPageCache(PageCache size);

    /// Within a transaction, for queries that follow keys from a few rows. PostgreSQL then plans each once,
    /// with its joins in their order. It would otherwise plan for far longer than the query runs, every time.
    void withFixedPlans(const std::function<void()>& work);
    /// For what Qt Sql does not offer. Null on PostgreSQL.
    sqlite3* sqliteHandle() const { return m_connection->sqliteHandle(); }

    /// How often a lost connection has been made again. That happens between transactions alone.
    int reconnections() const { return m_connection->reconnections(); }
    /// All that it has prepared.
    QStringList statements() const { return m_connection->statements(); }

    template <typename T, typename Fill>
    std::vector<T> all(const QString& sql, const Values& values, const Fill& fill) {
        std::vector<T> records;
        each(sql, values, [&](Row& row) { fill(row, records.emplace_back()); });
        return records;
    }

    template <typename T, typename Fill>
    std::optional<T> one(const QString& sql, const Values& values, const Fill& fill) {
        std::optional<T> record;
        each(sql, values, [&](Row& row) { fill(row, record.emplace()); });
        return record;
    }

    template <typename T>
    std::vector<T> column(const QString& sql, const Values& values = {}) {
        return all<T>(sql, values, [](Row& row, T& value) { row.into(value); });
    }

    template <typename T>
    std::optional<T> value(const QString& sql, const Values& values = {}) {
        return one<T>(sql, values, [](Row& row, T& value) { row.into(value); });
    }

    /// The number that a query gives, or zero when it gives none.
    qint64 number(const QString& sql, const Values& values = {}) {
        return value<qint64>(sql, values).value_or(0);
    }

private:
    Engine m_engine;
    QString m_name;
    std::unique_ptr<Connection> m_connection;
};

} // namespace belfry
