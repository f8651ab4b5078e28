#include "backend/store/sqlite.h"
#include "backend/store/sqlite_errors.h"
#include "backend/store/sqlite_locks.h"
#include "backend/store/sqlite_log.h"
#include "backend/store/sqlite_native.h"
#include "backend/system/files.h"
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlQuery>
#include <QSqlResult>
#include <QThread>
#include <atomic>
#include <sqlite3.h>
#include <unordered_map>

namespace belfry {

namespace {

/// A transaction with more is a bulk load, such as a first join, which binding through Qt Sql slows by a
/// fifth.
constexpr int mostWritesOutsideBulk = 20;
constexpr size_t mostValuesOutsideBulk = 50;

/// SQLite gives its side files the mode of the main one. Left over from when that was read-only,
/// they would go on refusing writes after it has been made writable.
void unlockSideFiles(const QString& file) {
    for (const QString& side : {file + "-wal", file + "-shm"}) {
        if (QFileInfo(file).isWritable() && !QFileInfo(side).isWritable()) {
            QFile::setPermissions(side, QFile::permissions(file));
        }
    }
}

/// Qt Sql would bind a null string as NULL.
QVariant toVariant(const Value& value) {
    return std::visit(
        Overloaded{
            [](const Value::Number& number) { return number ? QVariant(*number) : QVariant(); },
            [](const QString& text) { return QVariant(text.isNull() ? QStringLiteral("") : text); },
            [](const Blob& blob) { return QVariant(blob.bytes.isNull() ? QByteArray("") : blob.bytes); },
        },
        value.bound);
}

/// Qt Sql runs one statement at a time, and a trigger's has semicolons inside.
QStringList statementsOf(const QString& script) {
    QStringList statements;
    QString statement;
    for (const QString& part : script.split(';')) {
        statement += part + ';';
        if (sqlite3_complete(statement.toUtf8().constData()) != 0) {
            statements << std::exchange(statement, {});
        }
    }
    if (!statements.isEmpty() && statements.last().trimmed() == ";") { // what followed the script's last one
        statements.removeLast();
    }
    return statements;
}

/// A connection under a name of its own, which Qt forgets when this ends.
class NamedConnection {
public:
    NamedConnection()
        : m_name(QString("belfry-%1").arg(++count)), database(QSqlDatabase::addDatabase("QSQLITE", m_name)) {}
    ~NamedConnection() {
        database = {};
        QSqlDatabase::removeDatabase(m_name);
    }
    Q_DISABLE_COPY_MOVE(NamedConnection)

private:
    static inline std::atomic<qint64> count = 0;
    QString m_name;

public:
    QSqlDatabase database;
};

class SqliteConnection : public Connection {
public:
    explicit SqliteConnection(QString file)
        : m_file(std::move(file)), m_path(QFileInfo(m_file).absoluteFilePath()) {
        unlockSideFiles(m_file);
        QSqlDatabase& database = m_connection.database;
        database.setDatabaseName(m_path); // absolute, or SQLite would take a folder named “file:…” for a URL

        if (!database.open()) {
            throw sqliteFailure(database.lastError(), m_file);
        }
        m_inode = os::inodeOf(m_path);
        m_handle = *static_cast<sqlite3* const*>(database.driver()->handle().constData());
        sqlite3_busy_handler(m_handle, waitForLock, this);
    }

    int run(const QString& sql, const Values& values, const Visit& visit) override {
        if (sql.startsWith(u"PRAGMA", Qt::CaseInsensitive)) {
            m_endsCommitWithFlush.reset();
        }
        Statement& statement = prepared(sql, values);
        const bool onlyWrites =
            sqlite3_column_count(statement.handle) == 0 && sqlite3_stmt_readonly(statement.handle) == 0;
        if (onlyWrites && ++m_writes <= mostWritesOutsideBulk && values.size() <= mostValuesOutsideBulk) {
            execute(statement.query, values);
        } else if (const auto error = runNatively(statement.handle, values, visit)) {
            throw sqliteFailure(*error, m_file);
        }
        return sqlite3_changes(m_handle);
    }

    /// RETURNING would build a temporary table each time.
    RowId insert(const QString& sql, const Values& values) override {
        run(sql, values, {});
        return sqlite3_last_insert_rowid(m_handle);
    }

    void runScript(const QString& sql) override {
        m_endsCommitWithFlush.reset();
        for (const QString& statement : statementsOf(sql)) {
            QSqlQuery query = newQuery();
            require(query.exec(statement), query);
            while (query.next()) {
            }
            require(!query.lastError().isValid(), query);
        }
    }

    QStringList statements() const override {
        QStringList texts;
        for (const auto& [sql, statement] : m_prepared) {
            texts << sql;
        }
        return texts;
    }

    void begin(Access access) override {
        m_writes = 0;
        m_changesBefore = sqlite3_total_changes64(m_handle);
        run(access == Access::Write ? QStringLiteral("BEGIN IMMEDIATE") : QStringLiteral("BEGIN"), {}, {});
    }

    sqlite3* sqliteHandle() const override { return m_handle; }

    bool hasMoved() const override { return os::inodeOf(m_path) != m_inode; }

    void setLockTimeout(int milliseconds) override { m_lockTimeout = milliseconds; }

    void commit() override {
        std::optional<GatheredLogWrites> gathered;
        if (sqlite3_total_changes64(m_handle) > m_changesBefore && endsCommitWithFlush()) {
            gathered.emplace(m_handle);
        }
        run(QStringLiteral("COMMIT"), {}, {});
    }

    void abandon() noexcept override {
        failureOf([this] { run(QStringLiteral("ROLLBACK"), {}, {}); }); // a fault may have ended it already
    }

private:
    struct Statement {
        QSqlQuery query;
        sqlite3_stmt* handle;
    };

    /// SQLite's own handler looks only ten times a second, and would miss the gaps between an import's
    /// commits.
    static int waitForLock(void* connection, int tries) {
        auto& self = *static_cast<SqliteConnection*>(connection);
        if (tries == 0) {
            self.m_lockDeadline.setRemainingTime(self.m_lockTimeout);
        }
        if (self.m_lockDeadline.hasExpired()) {
            return 0;
        }
        QThread::msleep(1);
        return 1;
    }

    bool endsCommitWithFlush() {
        if (m_endsCommitWithFlush) {
            return *m_endsCommitWithFlush;
        }
        const auto setting = [this](const QString& pragma) {
            QString value;
            run(pragma, {}, [&](Row& row) { return row.into(value), true; });
            return value;
        };
        int isPowersafe = -1; // otherwise SQLite pads a commit after its flush
        sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_POWERSAFE_OVERWRITE, &isPowersafe);
        return m_endsCommitWithFlush.emplace(isPowersafe == 1 &&
                                             setting(QStringLiteral("PRAGMA journal_mode")) == u"wal" &&
                                             setting(QStringLiteral("PRAGMA synchronous")) == u"2");
    }

    void require(bool succeeded, const QSqlQuery& query) const {
        if (!succeeded) {
            throw sqliteFailure(query.lastError(), m_file);
        }
    }

    QSqlQuery newQuery() const {
        QSqlQuery query(m_connection.database);
        query.setForwardOnly(true);
        return query;
    }

    Statement& prepared(const QString& sql, const Values& values) {
        auto known = m_prepared.find(sql);
        if (known == m_prepared.end()) {
            QSqlQuery query = newQuery();
            require(query.prepare(sql), query);
            auto* handle = *static_cast<sqlite3_stmt* const*>(query.result()->handle().constData());
            known = m_prepared.emplace(sql, Statement{std::move(query), handle}).first;
        }
        Statement& statement = known->second;
        if (sqlite3_stmt_busy(statement.handle) != 0 ||
            sqlite3_bind_parameter_count(statement.handle) != std::ssize(values)) {
            throw Failure(Error::Storage, "A statement is in use, or has the wrong number of values: " + sql);
        }
        return statement;
    }

    void execute(QSqlQuery& query, const Values& values) const {
        for (int place = 0; const Value& value : values) {
            query.bindValue(place++, toVariant(value));
        }
        require(query.exec(), query);
    }

    QString m_file;
    QString m_path;
    std::optional<os::Inode> m_inode;
    int m_lockTimeout = usualLockTimeout;
    QDeadlineTimer m_lockDeadline;
    NamedConnection m_connection;
    sqlite3* m_handle = nullptr;
    qint64 m_writes = 0; ///< In this transaction.
    qint64 m_changesBefore = 0;
    std::optional<bool> m_endsCommitWithFlush;         ///< Until a setting may have changed.
    std::unordered_map<QString, Statement> m_prepared; ///< After the connection, so that they end before it.
};

} // namespace

std::unique_ptr<Connection> connectToSqlite(const QString& file) {
    [[maybe_unused]] static const bool once = [] {
        // Counting its memory has SQLite take a lock for each allocation.
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
        // Or each temporary table that a statement uses would begin by setting up twenty pages.
        sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0);
        protectSqliteLocks(); // last, since it starts SQLite
        return true;
    }();
    return std::make_unique<SqliteConnection>(file);
}

} // namespace belfry
