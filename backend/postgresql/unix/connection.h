#pragma once

#include "backend/store/connection.h"
#include "backend/store/postgresql_url.h"

#include <memory>

namespace belfry::postgresql {

/// A connection that is lost is made again by the next call outside a transaction.
std::unique_ptr<Connection> connectTo(const QString& url);

} // namespace belfry::postgresql
