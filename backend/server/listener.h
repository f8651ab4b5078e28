#pragma once

#include "backend/server/http_exchange.h"
#include "backend/server/tally.h"

#include <QSslConfiguration>
#include <QTcpServer>
#include <QWebSocketServer>

namespace belfry::server {

/// HTTP and WebSocket on one port, with or without TLS.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    Listener(std::optional<QSslConfiguration> tls, bool limitsRates);

signals:
    void requested(belfry::server::HttpExchange* exchange);
    void responded(const belfry::server::HttpExchange* exchange, int status);
    /// The receiver takes it over.
    void upgraded(QWebSocket* socket);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void report(HttpExchange* exchange);
    void turnAway(qintptr descriptor);

    std::optional<QSslConfiguration> m_tls;
    bool m_limitsRates;
    Tally m_handshakes;
    QWebSocketServer m_webSockets{"Belfry", QWebSocketServer::NonSecureMode};
    QObject m_exchanges; ///< Their parent, and last, since they touch the rest as they go.
};

} // namespace belfry::server
