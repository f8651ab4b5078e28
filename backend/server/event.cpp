#include "backend/server/event.h"

#include <QHostAddress>

namespace belfry::server {

Event::Detail addressDetail(const QString& address) {
    return {"address", QHostAddress(address).isNull() ? "unknown" : address};
}

} // namespace belfry::server
