#include "backend/store/database.h"

#include "backend/store/failure.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <unordered_map>

namespace belfry {
namespace {

// https://www.sqlite.org/rescode.html
enum SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

Failure explain(const QSqlError& error, const QString& file) {
    const QString name = QDir::toNativeSeparators(file);
    const auto failure = [&](const QString& text) { return Failure(Error::Storage, text.arg(name)); };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        return failure(Failure::tr("Another program is busy writing to %1. Try again when it has finished."));
    case ReadOnly:
        return failure(Failure::tr("%1 is read-only. Make it and its folder writable, then try again."));
    case Full:
        return failure(Failure::tr("The disk that holds %1 is full. Free some space, then try again."));
    case InputOutput:
        return failure(Failure::tr("The disk that holds %1 is full or failing. Check it, then try again."));
    case CannotOpen:
        return failure(Failure::tr("%1 cannot be opened. Check that it and its folder are not read-only."));
    case Corrupt:
    case NotADatabase:
        return failure(Failure::tr("%1 is damaged. It was left as it is; restore it from a copy."));
    default: return {Error::Storage, Failure::tr("%1 could not be used: %2").arg(name, error.text())};
    }
}

/// SQLite gives its side files the mode of the main one. Left over from when that was read-only,
/// they would go on refusing writes after it has been made writable.
void unlockSideFiles(const QString& file) {
    for (const QString& side : {file + "-wal", file + "-shm"}) {
        if (QFileInfo(file).isWritable() && !QFileInfo(side).isWritable()) {
            QFile::setPermissions(side, QFile::permissions(file));
        }
    }
}

} // namespace

class Database::Connection {
public:
    struct Statement {
        QSqlQuery query;
        size_t placeholders;
    };

    Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection() {
        statements.clear();
        handle = {};
        QSqlDatabase::removeDatabase(name);
    }

    QString name = QUuid::createUuid().toString();
    QSqlDatabase handle = QSqlDatabase::addDatabase("QSQLITE", name);
    std::unordered_map<QString, Statement> statements;
};

QVariant Row::next() {
    return m_query.value(m_column++);
}

Database::Database(const QString& file) : m_file(file), m_connection(std::make_unique<Connection>()) {
    unlockSideFiles(file);
    QSqlDatabase& handle = m_connection->handle;
    handle.setDatabaseName(file);
    handle.setConnectOptions("QSQLITE_BUSY_TIMEOUT=15000");
    if (!handle.open()) {
        throw explain(handle.lastError(), file);
    }
}

Database::~Database() = default;

QSqlQuery& Database::run(const QString& sql, const Values& values) {
    auto cached = m_connection->statements.find(sql);
    if (cached == m_connection->statements.end()) {
        Connection::Statement fresh{QSqlQuery(m_connection->handle), size_t(sql.count('?'))};
        fresh.query.setForwardOnly(true);
        if (!fresh.query.prepare(sql)) {
            throw explain(fresh.query.lastError(), m_file);
        }
        cached = m_connection->statements.emplace(sql, std::move(fresh)).first;
    }
    auto& [query, placeholders] = cached->second;
    if (placeholders != values.size()) { // Qt would reuse the previous call's value without a word
        throw Failure(Error::Storage, "A statement was given the wrong number of values: " + sql);
    }
    int index = 0;
    for (const Value& value : values) {
        query.bindValue(index++, value.bound);
    }
    if (!query.exec()) {
        throw explain(query.lastError(), m_file);
    }
    return query;
}

int Database::execute(const QString& sql, const Values& values) {
    QSqlQuery& query = run(sql, values);
    const int changed = query.numRowsAffected();
    query.finish();
    return changed;
}

void Database::each(const QString& sql, const Values& values, const std::function<void(Row&)>& visit) {
    eachWhile(sql, values, [&](Row& row) { return visit(row), true; });
}

void Database::eachWhile(const QString& sql, const Values& values, const std::function<bool(Row&)>& visit) {
    QSqlQuery& query = run(sql, values);
    const auto finish = qScopeGuard([&] { query.finish(); });
    while (query.next()) {
        Row row(query);
        if (!visit(row)) {
            return;
        }
    }
    if (query.lastError().isValid()) {
        throw explain(query.lastError(), m_file);
    }
}

bool Database::exists(const QString& sql, const Values& values) {
    return value<int>(sql + " LIMIT 1", values).has_value();
}

void Database::abandon() noexcept {
    m_connection->handle.rollback();
}

} // namespace belfry
