#include "backend/http/unbuffered_socket.h"
#include "backend/system/sockets.h"

#include <QPointer>

namespace belfry::server {

void UnbufferedSocket::close() {
    sendGathered();
    QTcpSocket::close();
}

void UnbufferedSocket::disconnectFromHost() {
    sendGathered();
    QTcpSocket::disconnectFromHost();
}

qint64 UnbufferedSocket::writeData(const char* data, qint64 size) {
    if (state() != ConnectedState || QTcpSocket::bytesToWrite() > 0) {
        return QTcpSocket::writeData(data, size);
    }
    // When thousands are written to in turn, the first need not wait for the last.
    thread_local QPointer<UnbufferedSocket> previous;
    if (previous != this) {
        if (const auto other = std::exchange(previous, this)) {
            other->sendGathered();
        }
    }
    if (m_gathered.isEmpty()) {
        QMetaObject::invokeMethod(this, &UnbufferedSocket::sendGathered, Qt::QueuedConnection);
    }
    m_gathered.append(data, size);
    return size;
}

void UnbufferedSocket::sendGathered() {
    const QByteArray bytes = std::exchange(m_gathered, {});
    if (const bool isAborted = writeChannelCount() == 0;
        bytes.isEmpty() || isAborted || state() != ConnectedState) {
        return;
    }
    // After a fault too, which Qt then meets and reports itself.
    if (const auto rest = QByteArrayView(bytes).sliced(os::sendNow(socketDescriptor(), bytes));
        !rest.isEmpty()) {
        QTcpSocket::writeData(rest.data(), rest.size());
    }
}

} // namespace belfry::server
