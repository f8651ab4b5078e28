#pragma once

#include <QString>

namespace belfry {

/// Throws `invalid` if `path` leads to a database that is open, here or in another process, or to one of the
/// files that SQLite keeps beside it. A copy of such a file is not whole, and replacing it loses writes.
void requireNoOpenDatabase(const QString& path);

} // namespace belfry
