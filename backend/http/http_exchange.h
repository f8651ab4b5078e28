#pragma once

#include <QMap>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

#include "backend/http/request_parser.h"
#include <memory>

namespace belfry::server {

/// One request and its response, on a connection of their own. It deletes itself when that closes.
/// A request that is malformed, too large or too slow is answered here.
class HttpExchange : public QObject {
    Q_OBJECT

public:
    HttpExchange(QTcpSocket* socket, QObject* parent, BodyLimit bodyLimit = {});

    const HttpRequest& request() const { return m_parser.request(); }
    QHostAddress peerAddress() const { return m_socket->peerAddress(); }
    void respond(int status, const QByteArray& body, HttpHeaders headers = {});
    /// A line of plain text that names the cause.
    void refuse(int status, const QString& cause);
    /// Refuses any method but GET and HEAD, and then returns false.
    bool requireGet();

signals:
    void requested();
    void responded(int status);
    /// The socket, with its request read off it, is now the receiver's.
    void upgraded(QTcpSocket* socket);

private:
    void read();
    void handOver();
    void stopReading();

    QTcpSocket* m_socket;
    RequestParser m_parser;
    QByteArray m_upload; ///< All of the request so far, once its head has shown it to be one.
    QTimer m_deadline;
};

} // namespace belfry::server
