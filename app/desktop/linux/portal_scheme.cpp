#include "app/desktop/platform.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace belfry {

/// The desktop portal's `color-scheme`. With no portal, or no preference there, the palette decides.
class PortalScheme : public SystemScheme {
    Q_OBJECT

public:
    PortalScheme() {
        qRegisterMetaType<QDBusVariant>(); // the slots below are found by its name
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect(portal, object, settings, "SettingChanged", this,
                    SLOT(onChanged(QString, QString, QDBusVariant)));
        QDBusMessage read = QDBusMessage::createMethodCall(portal, object, settings, "Read");
        read.setArguments({appearance, colorScheme});
        if (!bus.callWithCallback(read, this, SLOT(onRead(QDBusVariant)), SLOT(onUnread()))) {
            QMetaObject::invokeMethod(this, &PortalScheme::onUnread, Qt::QueuedConnection);
        }
    }

private slots:
    void onRead(const QDBusVariant& value) {
        // `Read` wraps its answer twice.
        const QVariant inner = value.variant();
        const bool isWrapped = inner.metaType() == QMetaType::fromType<QDBusVariant>();
        const uint scheme = (isWrapped ? inner.value<QDBusVariant>().variant() : inner).toUInt();
        tell(scheme == prefersDark || scheme == prefersLight ? std::optional(scheme == prefersDark)
                                                             : std::nullopt);
    }

    void onChanged(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == appearance && key == colorScheme) {
            onRead(value);
        }
    }

    void onUnread() { tell({}); }

private:
    static constexpr auto portal = "org.freedesktop.portal.Desktop";
    static constexpr auto object = "/org/freedesktop/portal/desktop";
    static constexpr auto settings = "org.freedesktop.portal.Settings";
    static constexpr auto appearance = "org.freedesktop.appearance";
    static constexpr auto colorScheme = "color-scheme";
    static constexpr uint prefersDark = 1;
    static constexpr uint prefersLight = 2;
};

std::unique_ptr<SystemScheme> makeSystemScheme() {
    return std::make_unique<PortalScheme>();
}

} // namespace belfry

#include "portal_scheme.moc"
