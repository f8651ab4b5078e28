#include "app/desktop/single_instance.h"

#include <QCryptographicHash>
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
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
                if (socket->canReadLine()) {
                    const QString handle = QString::fromUtf8(socket->readLine()).trimmed();
                    socket->write("\n");
                    socket->flush();
                    emit summoned(handle);
                }
            });
        }
    });
}

SingleInstance::Outcome SingleInstance::claimOrSummon(const QString& handle) {
    // The process that holds the lock may not be listening yet, or be on its way out.
    for (const QDeadlineTimer deadline(20s); !deadline.hasExpired(); QThread::msleep(50)) {
        if (claim()) {
            return Claimed;
        }
        if (summonFirst(handle, deadline)) {
            return Summoned;
        }
    }
    return Unanswered;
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

bool SingleInstance::summonFirst(const QString& handle, QDeadlineTimer deadline) const {
    QLocalSocket socket;
    socket.connectToServer(m_address);
    return socket.waitForConnected(int(deadline.remainingTime())) &&
           socket.write(handle.toUtf8() + '\n') > 0 && socket.waitForReadyRead(int(deadline.remainingTime()));
}

} // namespace belfry
