#pragma once

#include "models/session/popup_source.h"

#include <QDBusConnection>
#include <QDBusPendingCall>
#include <QDBusServiceWatcher>

namespace belfry {

/// Native popups, through org.freedesktop.Notifications. It waits for the daemon only at its end.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(const QDBusConnection& bus = QDBusConnection::sessionBus());
    /// Takes its popups along, since a click on one would lead nowhere.
    ~Notifier() override;
    Q_DISABLE_COPY_MOVE(Notifier)

    /// Replaces the popup for the same item, if one is up.
    void raise(const Push& push, Sound sound = Sound::None);
    void withdraw(const QString& item);

signals:
    void clicked(const belfry::Push& push);
    /// No daemon took it.
    void undelivered(const belfry::Push& push);
    /// No daemon will play it.
    void unplayed(belfry::Sound sound);

private slots:
    void onActionInvoked(uint id, const QString& action);
    void onClosed(uint id);

private:
    struct Popup {
        Push push;
        uint id = 0;               ///< The daemon's, once it has answered.
        bool isOutdated = true;    ///< The daemon has not been sent this push.
        Sound sound = Sound::None; ///< Still to be played.
    };

    QDBusPendingCall call(const QString& method, const QVariantList& arguments = {}, int timeout = -1) const;
    void whenAnswered(const QDBusPendingCall& pending,
                      const std::function<void(const QDBusPendingCall&)>& then);
    void deliver(const QString& item);
    void send(const QString& item, const QStringList& capabilities);
    void giveUp(const QString& item);
    QString itemOf(uint id) const;

    QDBusConnection m_bus;
    QDBusServiceWatcher m_daemonWatcher;
    QHash<QString, Popup> m_popups;
    /// Items whose delivery is under way. The next must wait for its id, or there would be two popups.
    QSet<QString> m_delivering;
};

} // namespace belfry
