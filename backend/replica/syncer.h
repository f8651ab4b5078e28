#pragma once

#include "backend/engine/commit_watcher.h"
#include "backend/replica/sync_client.h"
#include "backend/system/lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QTimer>

namespace belfry::sync {

/// Keeps a replica in step with its server, on the event loop of the thread that makes it. It opens the file
/// for itself, and of all the processes that have one for a folder, one at a time connects.
class Syncer : public QObject {
    Q_OBJECT

public:
    using Settled = std::function<void(const std::optional<Failure>&)>;

    /// `token` is asked before each connection. Throws if the folder cannot be opened.
    Syncer(const DataFolder& folder, std::function<QString()> token);

    ConnectionStatus status() const;
    /// For when the network has returned, or the token has changed.
    void retryNow();
    void sendTyping(const QString& conversation);
    /// Calls back once nothing is pending and the server's newest change has arrived, whichever process
    /// connects; or with `offline` if sync is paused, or once `patience` passes without progress.
    /// One at a time.
    void settle(std::chrono::milliseconds patience, Settled settled);
    /// The same for a program that is about to end: it gives up as soon as a connection fails, and waits
    /// only a moment for another process.
    void flush(Settled settled);
    /// Calls back once the file is here, or with why it is not.
    void fetch(const QString& hash, Settled settled);

signals:
    void statusChanged();
    void typed(const QString& handle, const QString& conversation);

private:
    struct Wait {
        qint64 ticket = 0;
        std::chrono::milliseconds patience;
        Settled settled;
        bool endsOnFailure = false;
        QString file; ///< If it is for a file, and not for the outbox.
        QByteArray progress;
        QDeadlineTimer deadline;
    };

    void work();
    void takeTurn();
    bool isKeptOut();
    void begin(Wait wait);
    void reviewWait();
    bool hasArrived(const QString& hash);

    Community m_community;
    CommitWatcher m_commitWatcher;
    QString m_lockFile;
    os::Lock m_lock;
    std::function<QString()> m_token;
    std::optional<SyncClient> m_client;
    std::optional<Wait> m_wait;
    QTimer m_soon;
    QTimer m_later;
    bool m_hasTriedLock = false;
    qint64 m_piecesMoved = 0;
};

} // namespace belfry::sync
