#pragma once

#include <QFile>
#include <sqlite3.h>
#include <string>

namespace belfry {

/// While it lives, SQLite writes its write-ahead log in a few large pieces. It would make two small writes
/// for each page, which cost the system several times as much. Keep it around one COMMIT alone, on a
/// connection that flushes the log before it tells others of a commit.
class GatheredLogWrites {
public:
    explicit GatheredLogWrites(sqlite3* connection);
    /// What is still unwritten belongs to a commit that failed, and is dropped.
    ~GatheredLogWrites();
    Q_DISABLE_COPY_MOVE(GatheredLogWrites)

private:
    static int gather(sqlite3_file* log, const void* bytes, int size, sqlite3_int64 offset);
    /// The system's method, once it has been given all that was written before.
    template <auto method, typename... Arguments>
    static int afterWriting(sqlite3_file* log, Arguments... arguments);
    int write();
    /// The disk takes one piece while SQLite makes the next.
    void startFlushUpTo(sqlite3_int64 end);

    sqlite3_file* m_log = nullptr;
    const sqlite3_io_methods* m_system = nullptr;
    sqlite3_io_methods m_methods = {};
    sqlite3_int64 m_offset = 0;
    std::string m_bytes;
    QFile m_file; ///< The log again. SQLite takes no locks on it, which closing this would drop.
};

} // namespace belfry
