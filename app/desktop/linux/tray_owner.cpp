#include "app/desktop/platform.h"

#include <QAbstractNativeEventFilter>
#include <QDBusConnection>
#include <QDBusServiceWatcher>

namespace belfry {
namespace {

/// A StatusNotifier tray owns a name on the bus, and an XEmbed tray a window, whose end Qt asks X to report.
class TrayOwner : public TrayWatch, public QAbstractNativeEventFilter {
public:
    TrayOwner() {
        connect(&m_name, &QDBusServiceWatcher::serviceOwnerChanged, this, &TrayWatch::doubted);
        QDBusConnection::sessionBus().connect(watcher, "/StatusNotifierWatcher", watcher,
                                              "StatusNotifierHostUnregistered", this, SIGNAL(doubted()));
        QCoreApplication::instance()->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& type, void* event, qintptr* /*result*/) override {
        if (type == "xcb_generic_event_t" && *static_cast<const quint8*>(event) == destroyNotify) {
            emit doubted();
        }
        return false;
    }

private:
    static constexpr auto watcher = "org.kde.StatusNotifierWatcher";
    static constexpr quint8 destroyNotify = 17;

    QDBusServiceWatcher m_name{watcher, QDBusConnection::sessionBus()};
};

} // namespace

std::unique_ptr<TrayWatch> makeTrayWatch() {
    return std::make_unique<TrayOwner>();
}

} // namespace belfry
