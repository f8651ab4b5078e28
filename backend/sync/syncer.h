#pragma once

#include "backend/community/doorbell.h"
#include "backend/sync/link.h"

#include <QDeadlineTimer>
#include <QLockFile>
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

    LinkStatus status() const;
    /// For when the network has returned, or the token has changed.
    void retryNow();
    /// Calls back once nothing is pending and the server's newest change has arrived, whichever process
    /// connects; or with `offline` if sync is paused, or once `patience` passes without progress.
    /// One at a time.
    void settle(std::chrono::milliseconds patience, Settled settled);

signals:
    void statusChanged();

private:
    struct Wait {
        qint64 ticket = 0;
        std::chrono::milliseconds patience;
        Settled settled;
        QByteArray progress;
        QDeadlineTimer deadline;
    };

    void work();
    void takeTurn();
    void reviewWait();

    Community m_community;
    Doorbell m_doorbell;
    QLockFile m_lock;
    std::function<QString()> m_token;
    std::optional<Link> m_link;
    std::optional<Wait> m_wait;
    QTimer m_soon;
    QTimer m_later;
};

} // namespace belfry::sync
