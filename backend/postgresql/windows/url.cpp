#include "backend/postgresql/url.h"

#include "backend/core/failure.h"

namespace belfry::postgresql {

PostgresqlUrl parseUrl(const QString& /*text*/) {
    throw Failure(Error::Invalid, "Belfry for Windows cannot use PostgreSQL. Leave out --database.");
}

} // namespace belfry::postgresql
