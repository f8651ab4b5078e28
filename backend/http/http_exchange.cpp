#include "backend/http/http_exchange.h"

#include "backend/http/limits.h"

namespace belfry::server {
namespace {

/// For a peer to take a short response. A longer one has the time of a piece for each piece's worth.
constexpr std::chrono::seconds partingTime{2};

/// What an upgrade lacks, if anything.
QString lackOf(const HttpRequest& upgrade) {
    const HttpHeaders& headers = upgrade.headers;
    if (upgrade.method != "GET") {
        return "the method GET";
    }
    if (!headers.contains("host")) {
        return "a Host header";
    }
    if (!headers["connection"].toLower().contains("upgrade")) {
        return "Connection: Upgrade";
    }
    if (headers["sec-websocket-version"] != "13") {
        return "Sec-WebSocket-Version: 13";
    }
    return QByteArray::fromBase64(headers["sec-websocket-key"]).size() == 16
               ? ""
               : "a Sec-WebSocket-Key of 16 bytes";
}

} // namespace

HttpExchange::HttpExchange(QTcpSocket* socket, QObject* parent, BodyLimit bodyLimit)
    : QObject(parent), m_socket(socket), m_parser(std::move(bodyLimit)) {
    socket->setParent(this);
    connect(socket, &QTcpSocket::readyRead, this, &HttpExchange::read);
    connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] {
        refuse(408, QString("The request took more than %1 seconds.")
                        .arg((m_parser.isUpload() ? limits::pieceTime : limits::handshakeTime) / 1000));
    });
    m_deadline.start(limits::handshakeTime);
}

void HttpExchange::read() {
    std::optional<RequestParser::Refusal> refusal;
    if (!m_parser.isUpload()) {
        // Only peeked at, so that what follows a WebSocket's handshake is still there to be read.
        refusal = m_parser.parse(m_socket->peek(limits::httpHead + limits::httpBody + 1));
    }
    if (!refusal && m_parser.isUpload()) {
        const qsizetype had = m_upload.size();
        refusal = m_parser.parse(m_upload += m_socket->readAll());
        // An upload has the time of a piece for each piece's worth.
        if (had == 0 || had / limits::pieceBody != m_upload.size() / limits::pieceBody) {
            m_deadline.start(limits::pieceTime);
        }
    }
    if (refusal) {
        refuse(refusal->status, refusal->cause);
    } else if (m_parser.isComplete()) {
        handOver();
    }
}

void HttpExchange::handOver() {
    if (request().headers["upgrade"].toLower() != "websocket") {
        m_upload.clear();
        stopReading();
        emit requested();
    } else if (const QString lack = lackOf(request()); !lack.isEmpty()) {
        refuse(400, "A WebSocket handshake needs " + lack + '.');
    } else {
        m_deadline.stop();
        m_socket->disconnect(this);
        m_socket->skip(m_parser.length());
        deleteLater();
        emit upgraded(m_socket);
    }
}

void HttpExchange::stopReading() {
    m_deadline.stop();
    if (disconnect(m_socket, &QTcpSocket::readyRead, this, &HttpExchange::read)) {
        connect(m_socket, &QTcpSocket::readyRead, m_socket, [socket = m_socket] { socket->readAll(); });
    }
}

void HttpExchange::respond(int status, const QByteArray& body, HttpHeaders headers) {
    stopReading();
    headers["Content-Length"] = QByteArray::number(body.size());
    headers["Connection"] = "close";
    headers["X-Content-Type-Options"] = "nosniff";
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + ' ' + reasonPhrase(status) + "\r\n";
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        head += name + ": " + value + "\r\n";
    }
    emit responded(status);
    m_socket->write(head + "\r\n" + (request().method == "HEAD" ? QByteArray() : body));
    // Closing on a peer that is still sending would reset the connection, and lose the response.
    if (m_parser.isComplete() || status == 408) {
        m_socket->disconnectFromHost();
    }
    const qsizetype pieces = (body.size() + limits::pieceBody - limits::httpHead) / limits::pieceBody;
    QTimer::singleShot(partingTime + pieces * std::chrono::milliseconds(limits::pieceTime), this,
                       &QObject::deleteLater);
}

void HttpExchange::refuse(int status, const QString& cause) {
    respond(status, cause.toUtf8() + '\n', {{"Content-Type", "text/plain; charset=utf-8"}});
}

bool HttpExchange::requireGet() {
    const bool isGet = request().method == "GET" || request().method == "HEAD";
    if (!isGet) {
        respond(405, "This is fetched with GET.\n",
                {{"Content-Type", "text/plain; charset=utf-8"}, {"Allow", "GET, HEAD"}});
    }
    return isGet;
}

} // namespace belfry::server
