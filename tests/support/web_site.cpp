#include "tests/support/web_site.h"

#include "backend/core/json.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace belfry::test {

WebSite::WebSite() {
    start();
    m_listening.acquire();
}

WebSite::~WebSite() {
    quit();
    wait();
}

void WebSite::handle(const QString& path, Handler handler) {
    const QMutexLocker lock(&m_mutex);
    m_handlers[path] = std::move(handler);
}

void WebSite::serve(const QString& path, const Answer& answer) {
    handle(path, [answer](const Request&) { return answer; });
}

void WebSite::serveJson(const QString& path, const QJsonObject& json) {
    serve(path, {compactJson(json)});
}

QList<WebSite::Request> WebSite::requests(const QString& path) const {
    const QMutexLocker lock(&m_mutex);
    QList<Request> chosen = m_requests;
    chosen.removeIf([&](const Request& request) { return !request.url.path().startsWith(path); });
    return chosen;
}

WebSite::Answer WebSite::answerTo(const QByteArray& head) {
    const QByteArrayList lines = head.split('\n');
    Request request{QUrl::fromEncoded(lines.first().split(' ').value(1))};
    for (const QByteArray& line : lines.mid(1)) {
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    }
    const QMutexLocker lock(&m_mutex);
    m_requests << request;
    const Handler handler = m_handlers.value(request.url.path());
    return handler ? handler(request) : Answer{.status = 404};
}

void WebSite::run() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    m_port = server.serverPort();
    connect(&server, &QTcpServer::newConnection, &server, [&] {
        QTcpSocket* socket = server.nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n")) {
                return;
            }
            if (const Answer answer = answerTo(socket->readAll()); answer.status != 0) {
                const QByteArrayList head{"HTTP/1.1 " + QByteArray::number(answer.status) + " X",
                                          "Connection: close",
                                          "Content-Length: " + QByteArray::number(answer.body.size())};
                socket->write((head + answer.headers).join("\r\n") + "\r\n\r\n" + answer.body);
                socket->disconnectFromHost();
            }
        });
    });
    m_listening.release();
    exec();
}

} // namespace belfry::test
