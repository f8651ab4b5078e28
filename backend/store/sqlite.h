#pragma once

#include "backend/store/connection.h"
#include "backend/store/failure.h"

#include <memory>

namespace belfry {

/// Makes the file if it is not there.
std::unique_ptr<Connection> connectToSqlite(const QString& file);

/// What SQLite's finding that a file is damaged is thrown as.
Failure damageTo(const QString& file);

} // namespace belfry
