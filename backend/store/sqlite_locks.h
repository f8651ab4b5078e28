#pragma once

#include <QString>

namespace belfry {

/// A process loses its POSIX locks on a file when it closes any descriptor of that file, as a file dialog
/// does after a look at the first bytes. Another process would then delete the log that this one writes to.
/// So this has SQLite take open file description locks, where the system has them: they bind other processes
/// in the same way, and end only when SQLite closes the file. Call it once, before the first connection.
void protectSqliteLocks();

/// Whether this process is known to have the file open through SQLite, under any name.
bool sqliteHasOpen(const QString& path);

} // namespace belfry
