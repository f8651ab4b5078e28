#pragma once

#include "backend/http/connection_counter.h"
#include "backend/http/http_exchange.h"
#include "backend/http/web_socket.h"

#include <QSslConfiguration>
#include <QTcpServer>

namespace belfry::server {

/// HTTP and WebSocket on one port, with or without TLS.
class HttpListener : public QTcpServer {
    Q_OBJECT

public:
    HttpListener(std::optional<QSslConfiguration> tls, bool limitsRates);

    /// As `listen`, but `::` takes IPv4 too, as it does for other servers.
    bool listenOn(const QHostAddress& host, quint16 port) {
        return listen(host == QHostAddress::AnyIPv6 ? QHostAddress(QHostAddress::Any) : host, port);
    }
    void setBodyLimit(BodyLimit limit) { m_bodyLimit = std::move(limit); }

    /// For the connections that come from now on.
    void useTls(const QSslConfiguration& tls) { m_tls = tls; }

signals:
    void requested(belfry::server::HttpExchange* exchange);
    void responded(const belfry::server::HttpExchange* exchange, int status);
    /// The receiver takes it over.
    void upgraded(belfry::server::WebSocket* socket, const belfry::server::HttpRequest& handshake);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void report(HttpExchange* exchange);
    void turnAway(qintptr descriptor);

    std::optional<QSslConfiguration> m_tls;
    bool m_limitsRates;
    BodyLimit m_bodyLimit;
    ConnectionCounter m_handshakes;
    /// The parent of exchanges and WebSockets, and last, since they touch the rest as they go.
    QObject m_connections;
};

} // namespace belfry::server
