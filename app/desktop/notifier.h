#pragma once

#include "backend/inbox/push.h"

#include <QDBusConnection>
#include <QDBusPendingCall>

namespace belfry {

/// Native popups, through org.freedesktop.Notifications. It never waits for the daemon.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(const QDBusConnection& bus = QDBusConnection::sessionBus());

    /// Replaces the popup for the same item, if one is up.
    void raise(const Push& push);
    void withdraw(const QString& item);

signals:
    void clicked(const belfry::Push& push);
    /// No daemon took it.
    void undelivered(const belfry::Push& push);

private slots:
    void onActionInvoked(uint id, const QString& action);
    void onClosed(uint id);

private:
    struct Popup {
        Push push;
        uint id = 0; ///< The daemon's, once it has answered.
    };

    QDBusPendingCall call(const QString& method, const QVariantList& arguments = {}) const;
    void whenAnswered(const QDBusPendingCall& pending,
                      const std::function<void(const QDBusPendingCall&)>& then);
    void send(const QString& item, bool readsMarkup);
    QString itemOf(uint id) const;

    QDBusConnection m_bus;
    QHash<QString, Popup> m_popups;
};

} // namespace belfry
