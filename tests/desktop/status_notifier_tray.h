#pragma once

#include <QDBusConnection>
#include <QTest>

namespace belfry::test {

/// The kind of tray that KDE and GNOME have: a service on the bus, with which icons register.
class StatusNotifierTray : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.StatusNotifierWatcher")
    Q_PROPERTY(bool IsStatusNotifierHostRegistered MEMBER m_hasHost CONSTANT)

public:
    StatusNotifierTray() {
        QVERIFY(m_bus.registerObject("/StatusNotifierWatcher", this, QDBusConnection::ExportAllContents));
        QVERIFY(m_bus.registerService(service));
    }
    ~StatusNotifierTray() override { m_bus.unregisterService(service); }
    Q_DISABLE_COPY_MOVE(StatusNotifierTray)

    QStringList icons;

public slots:
    void RegisterStatusNotifierItem(const QString& icon) { icons << icon; }

private:
    static constexpr auto service = "org.kde.StatusNotifierWatcher";

    QDBusConnection m_bus = QDBusConnection::sessionBus();
    bool m_hasHost = true;
};

} // namespace belfry::test
