#pragma once

#include "backend/server/allowances.h"
#include "backend/server/bayeux/limits.h"
#include "backend/server/bayeux/protocol.h"
#include "backend/server/http_exchange.h"

namespace belfry::server::bayeux {

/// Long-polling by POST, from any origin, and callback-polling (JSONP) by GET, which is how Faye shakes
/// hands from a page of another origin.
class HttpTransport {
public:
    HttpTransport(Protocol& protocol, bool limitsRates, sync::Stopwatch stopwatch)
        : m_protocol(protocol), m_allowances(limits::requestsPerAddress, limitsRates, std::move(stopwatch)) {}

    void serve(HttpExchange& exchange, const QString& address);

private:
    void pass(HttpExchange& exchange, const QString& address);

    Protocol& m_protocol;
    Allowances<QString> m_allowances;
};

} // namespace belfry::server::bayeux
