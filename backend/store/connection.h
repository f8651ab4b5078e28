#pragma once

#include "backend/store/values.h"

#include <functional>

struct sqlite3;

namespace belfry {

enum class Engine { Sqlite, Postgresql };

inline constexpr int usualLockTimeout = 15'000; ///< Milliseconds.

enum class Access {
    Read,  ///< One snapshot.
    Write, ///< One at a time among all processes, so that each `seq` is visible before the next is given.
};

/// What differs between the engines, apart from their schemas. Every fault is thrown as a `storage` Failure.
class Connection {
public:
    /// Returns false to stop.
    using Visit = std::function<bool(Row&)>;

    Connection() = default;
    virtual ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    /// Prepares the statement once, and keeps it. Returns how many rows it changed.
    virtual int run(const QString& sql, const Values& values, const Visit& visit) = 0;
    /// Runs an INSERT of one row, and returns its `id`.
    virtual RowId insert(const QString& sql, const Values& values) = 0;
    /// Several statements, with no values.
    virtual void runScript(const QString& sql) = 0;
    virtual QStringList statements() const = 0;

    virtual void begin(Access access) = 0;
    virtual void setLockTimeout(int milliseconds) = 0;
    virtual void commit() = 0;
    virtual void abandon() noexcept = 0;

    virtual sqlite3* sqliteHandle() const { return nullptr; }
    virtual int reconnections() const { return 0; }
    /// Whether its file was deleted or replaced. SQLite would go on writing to the old one.
    virtual bool hasMoved() const { return false; }
};

} // namespace belfry
