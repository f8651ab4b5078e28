#pragma once

#include "backend/engine/community.h"
#include "backend/smtp/relay.h"

#include <QSemaphore>
#include <QThread>

namespace belfry::smtp {

/// Writes the notices that are due and sends what is queued, on a thread and a connection of its own. Any
/// number of nodes may run one.
class Mailer : public QThread {
    Q_OBJECT

public:
    /// `delay` is how long an inbox item stays unread before it is mailed.
    Mailer(DataFolder folder, Relay relay, std::chrono::seconds delay);
    ~Mailer() override;
    Q_DISABLE_COPY_MOVE(Mailer)

signals:
    void errorOccurred(const QString& message);

protected:
    void run() override;

private:
    void queueNotices(Community& community);
    /// Returns whether the next may follow at once.
    bool sendNext(Community& community);

    DataFolder m_folder;
    Relay m_relay;
    std::chrono::seconds m_delay;
    std::atomic<bool> m_isStopping = false;
    QSemaphore m_stop;
};

} // namespace belfry::smtp
