#include "backend/postgresql/url.h"
#include "backend/postgresql/unix/connection.h"
#include "backend/postgresql/unix/listener.h"

namespace belfry::postgresql {

PostgresqlUrl parseUrl(const QString& text) {
    requireUrl(text);
    return {text, connectTo, [](const QString& url, std::function<void()> heard) -> std::unique_ptr<QObject> {
                return std::make_unique<NotifyListener>(url, std::move(heard));
            }};
}

} // namespace belfry::postgresql
