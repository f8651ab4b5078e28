#include "backend/sync/web_socket.h"

#include "backend/community/command_json.h"

#include <QSslConfiguration>
#include <QTimer>
#include <QWebSocket>
#include <QtEndian>

#include <zlib.h>

using namespace std::chrono_literals;

namespace belfry::sync {
namespace {

constexpr qsizetype longestServerFrame = qsizetype{64} * 1024 * 1024;
constexpr qsizetype compressedFrom = qsizetype{16} * 1024;
/// Small enough that something arrives between heartbeats on a slow line.
constexpr quint64 fragmentSize = quint64{16} * 1024;
/// Far more than the batches in flight. Only a peer that asks and never reads gets here.
constexpr qint64 mostUnsent = qint64{32} * 1024 * 1024;

/// qCompress's format. qUncompress would believe the data over the stated length, and fill the memory.
std::optional<QByteArray> inflated(const QByteArray& message) {
    constexpr qsizetype header = sizeof(quint32);
    uLongf size = message.size() > header ? qFromBigEndian<quint32>(message.constData()) : 0;
    if (size == 0 || size > longestServerFrame) {
        return {};
    }
    QByteArray frame(qsizetype(size), Qt::Uninitialized);
    const int result = uncompress(reinterpret_cast<Bytef*>(frame.data()), &size,
                                  reinterpret_cast<const Bytef*>(message.constData() + header),
                                  uLong(message.size() - header));
    return result == Z_OK ? std::optional(frame.left(qsizetype(size))) : std::nullopt;
}

class WebSocket : public Socket {
public:
    enum End { Client, Server };

    WebSocket(QWebSocket* socket, End end) : m_socket(socket), m_end(end) {
        socket->setParent(this);
        socket->setOutgoingFrameSize(fragmentSize);
        socket->setMaxAllowedIncomingMessageSize(
            quint64(end == Server ? longestRequest : longestServerFrame));
        socket->setMaxAllowedIncomingFrameSize(socket->maxAllowedIncomingMessageSize());
        connect(socket, &QWebSocket::connected, this, &Socket::opened);
        connect(socket, &QWebSocket::textFrameReceived, this, &Socket::stirred);
        connect(socket, &QWebSocket::binaryFrameReceived, this, &Socket::stirred);
        connect(socket, &QWebSocket::textMessageReceived, this,
                [this](const QString& message) { emit received(message.toUtf8()); });
        connect(socket, &QWebSocket::binaryMessageReceived, this, [this](const QByteArray& message) {
            const auto frame = m_end == Client ? inflated(message) : message;
            frame ? emit received(*frame) : emit closed("The server sent a frame that cannot be unpacked.");
        });
        connect(socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState) {
                // Queued: Qt names the cause only after this signal.
                QMetaObject::invokeMethod(this, [this] { emit closed(reason()); }, Qt::QueuedConnection);
            }
        });
    }

    void trustOnly(const QByteArray& pin) {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setCaCertificates({}); // so that every certificate comes to the check below
        m_socket->setSslConfiguration(tls);
        connect(m_socket, &QWebSocket::sslErrors, this, [this, pin](const QList<QSslError>& errors) {
            // The pin stands in for an issuer and a host name. Nothing else is excused.
            const bool isPinned = std::ranges::all_of(errors, [&](const QSslError& error) {
                return error.certificate().digest(QCryptographicHash::Sha256).toHex() == pin &&
                       (error.error() == QSslError::SelfSignedCertificate ||
                        error.error() == QSslError::HostNameMismatch);
            });
            isPinned ? m_socket->ignoreSslErrors(errors)
                     : emit closed("The server's certificate is not the one that the invitation named.");
        });
    }

    void trustSystem() {
        connect(m_socket, &QWebSocket::sslErrors, this, [this](const QList<QSslError>& errors) {
            emit closed("The server's certificate cannot be trusted: " + errors.first().errorString() + '.');
        });
    }

    void send(const QByteArray& frame) override {
        if (m_end == Server && m_socket->bytesToWrite() > mostUnsent) {
            m_socket->abort();
        } else if (m_end == Server && frame.size() >= compressedFrom) {
            m_socket->sendBinaryMessage(qCompress(frame, 1));
        } else {
            m_socket->sendTextMessage(QString::fromUtf8(frame));
        }
    }

    void release() override {
        if (m_socket->state() != QAbstractSocket::ConnectedState) {
            deleteLater();
            return;
        }
        connect(m_socket, &QWebSocket::disconnected, this, &QObject::deleteLater);
        QTimer::singleShot(2s, this, &QObject::deleteLater);
        m_socket->close();
    }

private:
    QString reason() const {
        const QString told = m_socket->closeReason();
        const QString cause = told.isEmpty() ? m_socket->errorString() : told;
        return cause.endsWith('.') ? cause : cause + '.';
    }

    QWebSocket* m_socket;
    End m_end;
};

} // namespace

SocketPointer dial(const Address& address) {
    auto* socket = new QWebSocket;
    auto* client = new WebSocket(socket, WebSocket::Client);
    address.pin.isEmpty() ? client->trustSystem() : client->trustOnly(address.pin);
    socket->open(address.url);
    return SocketPointer(client);
}

SocketPointer adopt(QWebSocket* socket) {
    return SocketPointer(new WebSocket(socket, WebSocket::Server));
}

} // namespace belfry::sync
