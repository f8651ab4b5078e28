#pragma once

#include <QDateTime>
#include <QString>
#include <QVariant>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QSqlQuery;

namespace belfry {

/// A row's key in this copy of a community. It never leaves the backend.
using RowId = qint64;

struct Blob {
    QByteArray bytes;
};

/// A value for a `?`, in a form that SQLite and PostgreSQL both take.
struct Value {
    Value(qint64 number) : bound(number) {}
    Value(int number) : bound(qint64{number}) {}
    Value(bool flag) : bound(qint64{flag ? 1 : 0}) {}
    Value(const QString& text) : bound(text.isNull() ? QString("") : text) {} // Qt would bind NULL
    Value(const char* text) : bound(QString(text)) {}
    Value(const Blob& blob) : bound(blob.bytes) {}
    Value(const std::optional<qint64>& number) : bound(number ? QVariant(*number) : QVariant()) {}

    QVariant bound;
};
using Values = std::vector<Value>;

/// One result row, read from left to right.
class Row {
public:
    explicit Row(const QSqlQuery& query) : m_query(query) {}

    template <typename... Targets>
    void into(Targets&... targets) {
        (assign(targets, next()), ...);
    }

private:
    QVariant next();

    template <typename T>
    static void assign(T& target, const QVariant& value) {
        target = value.value<T>();
    }
    template <typename T>
    static void assign(std::optional<T>& target, const QVariant& value) {
        value.isNull() ? target.reset() : assign(target.emplace(), value);
    }
    static void assign(QDateTime& target, const QVariant& value) {
        target = value.isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(value.toLongLong(), Qt::UTC);
    }

    const QSqlQuery& m_query;
    int m_column = 0;
};

/// One connection and its prepared statements. Every fault is thrown as a `storage` Failure.
class Database {
public:
    explicit Database(const QString& file);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& file() const { return m_file; }

    /// Returns how many rows changed.
    int execute(const QString& sql, const Values& values = {});
    void each(const QString& sql, const Values& values, const std::function<void(Row&)>& visit);
    /// The same, until `visit` returns false.
    void eachWhile(const QString& sql, const Values& values, const std::function<bool(Row&)>& visit);
    bool exists(const QString& sql, const Values& values = {});

    /// Ends the open transaction without keeping it, if SQLite has not already done so.
    void abandon() noexcept;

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
    class Connection;

    QSqlQuery& run(const QString& sql, const Values& values);

    QString m_file;
    std::unique_ptr<Connection> m_connection;
};

} // namespace belfry
