#include "app/desktop/single_instance.h"
#include "app/desktop/window_system.h"
#include "backend/requests/request.h"
#include "backend/system/files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QThread>

#include <filesystem>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Outside the folder, which may be read-only, not made yet, or too deep for a socket's name.
QString addressFor(const DataFolder& folder) {
    return os::runtimeFolder() + '/' + instanceName(folder);
}

QByteArray lineOf(const Summons& summons) {
    const QJsonObject fields{{"as", summons.handle}, {"link", summons.link}, {"hidden", summons.hidden}};
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

Summons summonsIn(const QByteArray& line) {
    const QJsonDocument fields = QJsonDocument::fromJson(line);
    return {fields["as"].toString(), fields["link"].toString(), fields["hidden"].toBool()};
}

} // namespace

QString instanceName(const DataFolder& folder) {
    std::error_code ignored; // an unreadable folder is reported when it is opened
    const auto path = std::filesystem::weakly_canonical(
                          std::filesystem::absolute(folder.path.toStdU16String()) / ".", ignored) /
                      "";
    const QByteArray digest =
        QCryptographicHash::hash(QString::fromStdU16String(path.generic_u16string()).toUtf8(),
                                 QCryptographicHash::Sha256)
            .toHex()
            .left(16);
    return "belfry-" + digest;
}

SingleInstance::SingleInstance(const DataFolder& folder)
    : m_address(addressFor(folder)), m_lock(m_address + ".lock") {
    m_lock.setStaleLockTime(0); // stale only when its process is gone
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
                if (socket->canReadLine()) {
                    const Summons summons = summonsIn(socket->readLine());
                    socket->write("\n");
                    socket->flush();
                    emit summoned(summons);
                }
            });
        }
    });
}

SingleInstance::CommandResult SingleInstance::claimOrSummon(const Summons& summons) {
    // The process that holds the lock may not be listening yet, or be on its way out.
    for (const QDeadlineTimer deadline(20s); !deadline.hasExpired(); QThread::msleep(50)) {
        if (claim()) {
            return Claimed;
        }
        if (summonFirst(summons, deadline)) {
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

bool SingleInstance::summonFirst(const Summons& summons, QDeadlineTimer deadline) const {
    yieldForeground();
    QLocalSocket socket;
    socket.connectToServer(m_address);
    return socket.waitForConnected(int(deadline.remainingTime())) && socket.write(lineOf(summons)) > 0 &&
           socket.waitForReadyRead(int(deadline.remainingTime()));
}

} // namespace belfry
