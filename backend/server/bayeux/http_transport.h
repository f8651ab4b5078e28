#pragma once

#include "backend/server/allowance.h"
#include "backend/server/bayeux/protocol.h"
#include "backend/server/http_exchange.h"

namespace belfry::server::bayeux {

/// Long-polling by POST, from any origin, and callback-polling (JSONP) by GET, which is how Faye shakes
/// hands from a page of another origin.
class HttpTransport {
public:
    HttpTransport(Protocol& protocol, bool limitsRates, sync::Stopwatch stopwatch)
        : m_protocol(protocol), m_limitsRates(limitsRates), m_stopwatch(std::move(stopwatch)) {}

    void serve(HttpExchange& exchange, const QString& address);

private:
    bool allows(const QString& address);
    void pass(HttpExchange& exchange, const QString& address);

    Protocol& m_protocol;
    bool m_limitsRates;
    sync::Stopwatch m_stopwatch;
    std::map<QString, Allowance> m_allowances;
    size_t m_keptAtLastSweep = 0;
};

} // namespace belfry::server::bayeux
