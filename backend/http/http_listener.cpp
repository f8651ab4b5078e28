#include "backend/http/http_listener.h"

#include "backend/http/limits.h"
#include "backend/http/unbuffered_socket.h"
#include "backend/system/sockets.h"

#include <QSslSocket>

namespace belfry::server {
namespace {

constexpr std::chrono::milliseconds acceptAgainAfter{200};

} // namespace

HttpListener::HttpListener(std::optional<QSslConfiguration> tls, bool limitsRates)
    : m_tls(std::move(tls)), m_limitsRates(limitsRates) {
    setListenBacklogSize(1024);
    // After an error, Qt stops accepting for good.
    connect(this, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(acceptAgainAfter, this, &QTcpServer::resumeAccepting); });
}

void HttpListener::report(HttpExchange* exchange) {
    connect(exchange, &HttpExchange::responded, this,
            [=, this](int status) { emit responded(exchange, status); });
}

/// At once, since waiting for the peer would hold the descriptor.
void HttpListener::turnAway(qintptr descriptor) {
    auto* socket = new QTcpSocket;
    socket->setSocketDescriptor(descriptor);
    HttpExchange exchange(socket, nullptr);
    report(&exchange);
    exchange.refuse(503, "The server has as many connections as it can hold.");
    socket->flush();
    socket->disconnect();
}

void HttpListener::incomingConnection(qintptr descriptor) {
    // With no descriptor left, SQLite could open no file, and Qt would try to accept without pause.
    if (os::isAmongTheLast(descriptor, limits::spareDescriptors)) {
        turnAway(descriptor);
        return;
    }
    auto* encrypted = m_tls ? new QSslSocket : nullptr;
    QTcpSocket* socket = m_tls ? static_cast<QTcpSocket*>(encrypted) : new UnbufferedSocket;
    auto* exchange = new HttpExchange(socket, &m_connections, m_bodyLimit);
    report(exchange);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (m_tls) {
        encrypted->setSslConfiguration(*m_tls);
        encrypted->startServerEncryption();
    }

    // Counts for as long as the handshake lasts.
    const QString address = limits::networkOf(socket->peerAddress().toString());
    auto* handshake = new QObject(exchange);
    connect(handshake, &QObject::destroyed, this, [this, address] { m_handshakes.remove(address); });
    m_handshakes.add(address);
    if (m_handshakes.of(address) > limits::handshakesPerAddress && m_limitsRates) {
        exchange->refuse(429, "Too many connections from your address have yet to say what they want.");
        return;
    }
    connect(exchange, &HttpExchange::requested, this, [=, this] {
        delete handshake;
        emit requested(exchange);
    });
    connect(exchange, &HttpExchange::upgraded, this, [=, this](QTcpSocket* upgrading) {
        const HttpRequest& request = exchange->request();
        emit upgraded(new WebSocket(upgrading, request.headers["sec-websocket-key"], &m_connections),
                      request);
    });
}

} // namespace belfry::server
