#include "backend/server/listener.h"

#include "backend/server/limits.h"

#include <QSslSocket>

namespace belfry::server {

Listener::Listener(std::optional<QSslConfiguration> tls, bool limitsRates)
    : m_tls(std::move(tls)), m_limitsRates(limitsRates) {
    setListenBacklogSize(1024);
    connect(&m_webSockets, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_webSockets.nextPendingConnection()) {
            emit upgraded(socket);
        }
    });
}

void Listener::incomingConnection(qintptr descriptor) {
    auto* encrypted = m_tls ? new QSslSocket : nullptr;
    QTcpSocket* socket = m_tls ? encrypted : new QTcpSocket;
    auto* exchange = new HttpExchange(socket, &m_exchanges);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (m_tls) {
        encrypted->setSslConfiguration(*m_tls);
        encrypted->startServerEncryption();
    }

    // Counts for as long as the handshake lasts.
    const QHostAddress address = socket->peerAddress();
    auto* handshake = new QObject(exchange);
    connect(handshake, &QObject::destroyed, this, [this, address] {
        if (--m_handshakes[address] == 0) {
            m_handshakes.remove(address);
        }
    });
    if (++m_handshakes[address] > limits::handshakesPerAddress && m_limitsRates) {
        exchange->refuse(429, "Too many connections from your address have yet to say what they want.");
        return;
    }
    connect(exchange, &HttpExchange::requested, this, [=, this] {
        delete handshake;
        emit requested(exchange);
    });
    connect(exchange, &HttpExchange::upgraded, this, [this](QTcpSocket* upgrading) {
        upgrading->setParent(&m_webSockets);
        m_webSockets.handleConnection(upgrading);
    });
}

} // namespace belfry::server
