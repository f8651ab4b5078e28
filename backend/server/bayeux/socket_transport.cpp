#include "backend/server/bayeux/socket_transport.h"

#include "backend/server/bayeux/limits.h"

#include <QTimer>
#include <QWebSocket>

using namespace std::chrono_literals;
using namespace QWebSocketProtocol;

namespace belfry::server::bayeux {

/// One WebSocket. It deletes itself when that closes.
class SocketTransport::Line : public QObject {
public:
    Line(SocketTransport& transport, QWebSocket* socket, QString address)
        : QObject(&transport.m_parent),
          m_transport(transport),
          m_socket(socket),
          m_address(std::move(address)),
          m_lastHeard(transport.m_stopwatch()) {
        transport.m_lines << this;
        transport.m_linesAt.add(m_address);
        socket->setParent(this);
        socket->setMaxAllowedIncomingMessageSize(limits::batchSize);
        socket->setMaxAllowedIncomingFrameSize(limits::batchSize);
        connect(socket, &QWebSocket::disconnected, this, &QObject::deleteLater);
        connect(socket, &QWebSocket::textFrameReceived, this, &Line::countFrame);
        connect(socket, &QWebSocket::textMessageReceived, this, &Line::receive);
        connect(socket, &QWebSocket::binaryFrameReceived, this,
                [this] { close(CloseCodeDatatypeNotSupported, "Bayeux messages are text."); });
    }

    ~Line() override {
        m_transport.m_lines.remove(this);
        m_transport.m_linesAt.remove(m_address);
    }
    Q_DISABLE_COPY_MOVE(Line)

    void check(qint64 now) {
        abortIfClogged(); // Qt answers the WebSocket's own pings without telling us
        if (now - m_lastHeard >= limits::socketSilence) {
            close(CloseCodeGoingAway, "This WebSocket has carried no message for a minute.");
        }
    }

    void close(CloseCode code, const QString& cause) {
        if (!std::exchange(m_isClosing, true)) {
            QTimer::singleShot(2s, this, &Line::drop); // if the peer will not take it
            m_socket->close(code, cause);
        }
    }

private:
    void countFrame() {
        if (m_transport.m_limitsRates && !m_frames.take(m_transport.m_stopwatch())) {
            close(CloseCodePolicyViolated, "Frames are coming too fast.");
        }
    }

    void receive(const QString& text) {
        if (m_isClosing) {
            return;
        }
        const Result<Batch> batch = attempt([&] { return parseBatch(text.toUtf8()); });
        if (!batch) {
            const Failure& failure = batch.failure();
            close(failure.error == Error::TooLarge ? CloseCodeTooMuchData : CloseCodePolicyViolated,
                  failure.message);
            return;
        }
        // Pings alone do not keep it open: a client in use connects twice a minute.
        if (!batch->isEmpty()) {
            m_lastHeard = m_transport.m_stopwatch();
        }
        m_transport.m_protocol.receive(*batch, {m_address, this, std::bind_front(&Line::send, this)});
    }

    void send(const QJsonArray& messages) {
        if (!m_isClosing) {
            m_socket->sendTextMessage(QString::fromUtf8(toJson(messages)));
            abortIfClogged();
        }
    }

    void abortIfClogged() {
        if (m_socket->bytesToWrite() > limits::unsentBytes) {
            drop();
        }
    }

    void drop() {
        m_isClosing = true;
        m_socket->abort();
        deleteLater();
    }

    SocketTransport& m_transport;
    QWebSocket* m_socket;
    QString m_address;
    Allowance m_frames{limits::framesPerSocket};
    qint64 m_lastHeard;
    bool m_isClosing = false;
};

void SocketTransport::accept(QWebSocket* socket, const QString& address) {
    auto* line = new Line(*this, socket, address);
    if (m_limitsRates && m_linesAt.of(address) > limits::socketsPerAddress) {
        line->close(CloseCodePolicyViolated, "Your address has too many WebSockets.");
    } else if (size_t(m_lines.size()) > limits::sockets) {
        line->close(CloseCodePolicyViolated, "The server has too many WebSockets.");
    }
}

void SocketTransport::check() {
    const qint64 now = m_stopwatch();
    for (Line* line : std::as_const(m_lines)) {
        line->check(now);
    }
}

} // namespace belfry::server::bayeux
