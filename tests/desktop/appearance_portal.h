#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QTest>

namespace belfry::test {

/// The desktop portal's settings, on a connection of its own.
class AppearancePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    enum Scheme : uint { NoPreference, Dark, Light };

    explicit AppearancePortal(Scheme scheme) : m_scheme(scheme) {
        QVERIFY(m_bus.registerObject("/org/freedesktop/portal/desktop", this,
                                     QDBusConnection::ExportAllSlots | QDBusConnection::ExportAllSignals));
        QVERIFY(m_bus.registerService(service));
    }
    ~AppearancePortal() override {
        m_bus.unregisterService(service);
        QDBusConnection::disconnectFromBus(m_bus.name());
    }
    Q_DISABLE_COPY_MOVE(AppearancePortal)

    void change(Scheme scheme) {
        m_scheme = scheme;
        emit SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(m_scheme));
    }

public slots:
    QDBusVariant Read(const QString& group, const QString& key) const {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? m_scheme : 0U)));
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    static constexpr auto service = "org.freedesktop.portal.Desktop";

    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
    uint m_scheme;
};

} // namespace belfry::test
