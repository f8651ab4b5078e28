#pragma once

#include "backend/inbox/push.h"
#include "models/session/client.h"

#include <QDeadlineTimer>

namespace belfry {

/// Decides which popups are up: one for each new inbox item, or one summary when many come together.
/// A popup is withdrawn when its item is read, however that happens.
class Announcer : public QObject {
    Q_OBJECT

public:
    /// Announces what arrives after `position`. `isWanted` may turn down a popup by the path that it leads
    /// to.
    Announcer(Client client, qint64 position, std::function<bool(const QString& path)> isWanted);

    void withdrawAll();

signals:
    /// A push for an item that is already up replaces it.
    void raised(const belfry::Push& push);
    void withdrawn(const QString& item);

private:
    struct News {
        Arrivals arrivals;
        QStringList read;
        int unread = 0;
    };

    void gather();
    void look();
    void announce(const News& news);
    void raise(const Push& push);
    void withdraw(const QString& item);

    Client m_client;
    qint64 m_position;
    std::function<bool(const QString&)> m_isWanted;
    QStringList m_up;
    QTimer m_lull;
    QDeadlineTimer m_latestLook;
    QDeadlineTimer m_burstEnd;
    int m_burst = 0;
    bool m_isLooking = false;
};

} // namespace belfry
