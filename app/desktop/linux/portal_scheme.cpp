#include "app/desktop/platform.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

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
        if (!bus.callWithCallback(read, this, SLOT(onRead(QDBusVariant)), SLOT(tell()))) {
            QMetaObject::invokeMethod(this, &PortalScheme::tell, Qt::QueuedConnection);
        }
    }

protected:
    /// Qt 6.4 has no signal for this, but tells a filter on the application.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ApplicationPaletteChange && watched == qApp) {
            tell();
        }
        return false;
    }

private slots:
    void onRead(const QDBusVariant& value) {
        // `Read` wraps its answer twice.
        const QVariant inner = value.variant();
        const bool isWrapped = inner.metaType() == QMetaType::fromType<QDBusVariant>();
        m_scheme = (isWrapped ? inner.value<QDBusVariant>().variant() : inner).toUInt();
        tell();
    }

    void onChanged(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == appearance && key == colorScheme) {
            onRead(value);
        }
    }

    void tell() {
        if (m_scheme == prefersDark || m_scheme == prefersLight) {
            qApp->removeEventFilter(this);
            emit told(m_scheme == prefersDark);
        } else {
            qApp->installEventFilter(this);
            const QPalette palette = QGuiApplication::palette();
            emit told(palette.window().color().lightness() < palette.windowText().color().lightness());
        }
    }

private:
    static constexpr auto portal = "org.freedesktop.portal.Desktop";
    static constexpr auto object = "/org/freedesktop/portal/desktop";
    static constexpr auto settings = "org.freedesktop.portal.Settings";
    static constexpr auto appearance = "org.freedesktop.appearance";
    static constexpr auto colorScheme = "color-scheme";
    static constexpr uint prefersDark = 1;
    static constexpr uint prefersLight = 2;

    uint m_scheme = 0;
};

std::unique_ptr<SystemScheme> makeSystemScheme() {
    return std::make_unique<PortalScheme>();
}

} // namespace belfry

#include "portal_scheme.moc"
