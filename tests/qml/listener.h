#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QtQml/qqmlregistration.h>

namespace belfry::test {

/// A port on loopback that notes the first line of each request, and never answers.
class Listener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address CONSTANT)
    Q_PROPERTY(int connections MEMBER m_connections NOTIFY changed)
    Q_PROPERTY(QString requests MEMBER m_requests NOTIFY changed)

public:
    explicit Listener(QObject* parent = nullptr) : QObject(parent) {
        m_server.listen(QHostAddress::LocalHost);
        connect(&m_server, &QTcpServer::newConnection, this, &Listener::accept);
    }

    QString address() const { return QString("http://127.0.0.1:%1").arg(m_server.serverPort()); }

signals:
    void changed();

private:
    void accept() {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            ++m_connections;
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                m_requests += QString::fromUtf8(socket->readAll()).section('\r', 0, 0);
                emit changed();
            });
        }
        emit changed();
    }

    QTcpServer m_server;
    int m_connections = 0;
    QString m_requests;
};

} // namespace belfry::test
