#pragma once

#include "backend/postgresql/unix/session.h"

#include <QSocketNotifier>
#include <QTimer>

namespace belfry::postgresql {

/// Hears of other connections' commits, on a connection of its own.
/// A notification can be missed, so it also calls every few seconds: what changed is read off `seq` anyway.
class NotifyListener : public QObject {
public:
    NotifyListener(QString url, std::function<void()> heard);

private:
    void poll();
    void read();

    QString m_url;
    std::function<void()> m_heard;
    std::optional<PgSession> m_session;
    QSocketNotifier m_notifier{QSocketNotifier::Read, this};
    QTimer m_timer{this};
};

} // namespace belfry::postgresql
