#include "app/desktop/single_instance.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

#include <filesystem>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Outside the folder, which may be read-only, not made yet, or too deep for a socket's name.
QString addressFor(const DataFolder& folder) {
    std::error_code ignored; // an unreadable folder is reported when it is opened
    const auto path = std::filesystem::weakly_canonical(
                          std::filesystem::absolute(folder.path.toStdString()) / ".", ignored) /
                      "";
    const QByteArray digest =
        QCryptographicHash::hash(path.c_str(), QCryptographicHash::Sha256).toHex().left(16);
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/belfry-" + digest;
}

} // namespace

SingleInstance::SingleInstance(const DataFolder& folder)
    : m_address(addressFor(folder)), m_lock(m_address + ".lock") {
    m_lock.setStaleLockTime(0); // stale only when its process is gone
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
                emit summoned(QString::fromUtf8(socket->readAll()));
                socket->deleteLater();
            });
        }
    });
}

bool SingleInstance::claim() {
    if (!m_lock.tryLock()) {
        // Two windows on one folder are safe, so a lock that cannot be made keeps nobody out.
        return m_lock.error() != QLockFile::LockFailedError;
    }
    QLocalServer::removeServer(m_address);
    m_server.listen(m_address);
    return true;
}

bool SingleInstance::summonFirst(const QString& handle) const {
    // The first process may hold the lock and not be listening yet.
    for (const QDeadlineTimer deadline(5s); !deadline.hasExpired(); QThread::msleep(50)) {
        QLocalSocket socket;
        socket.connectToServer(m_address);
        if (socket.waitForConnected()) {
            socket.write(handle.toUtf8());
            socket.flush();
            return true;
        }
    }
    return false;
}

} // namespace belfry
