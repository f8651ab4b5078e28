#pragma once

#include "backend/store/database.h"

#include <QProcess>
#include <QTemporaryDir>

namespace belfry::test {

/// Debian's PostgreSQL in a temporary folder. It is stopped with this object.
class PostgresqlServer {
public:
    PostgresqlServer() { start(); }
    ~PostgresqlServer();
    Q_DISABLE_COPY_MOVE(PostgresqlServer)

    /// Waits until it answers.
    void start();
    /// Sends SIGKILL to all of its processes.
    void kill();
    PostgresqlUrl newDatabase();

private:
    PostgresqlUrl url() const;

    QTemporaryDir m_folder;
    QProcess m_process;
};

/// Under `tests/support/postgresql run`, a new, empty community in that server. Otherwise nothing.
std::optional<PostgresqlUrl> databaseUnderTest();
bool isTestingPostgresql();

} // namespace belfry::test

/// For what concerns SQLite's file, or runs in the desktop app alone.
#define SQLITE_ONLY()                                                                                        \
    if (belfry::test::isTestingPostgresql())                                                                 \
    QSKIP("This does not apply to PostgreSQL.")
