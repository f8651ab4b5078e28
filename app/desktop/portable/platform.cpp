#include "app/desktop/platform.h"

#include <QApplication>
#include <QStyleHints>
#include <QTimer>

namespace belfry {
namespace {

/// Leaves each popup to the tray icon's own messages, which cannot be withdrawn.
class TrayMessages : public Notifier {
public:
    void raise(const Push& push, Sound sound) override { decline(push, sound); }
    void withdraw(const QString& /*item*/) override {}
};

class QtBadge : public LauncherBadge {
public:
    void show([[maybe_unused]] int unread) override {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        qGuiApp->setBadgeNumber(unread);
#endif
    }
};

} // namespace

std::unique_ptr<Notifier> makeNotifier() {
    return std::make_unique<TrayMessages>();
}

std::unique_ptr<LauncherBadge> makeLauncherBadge() {
    return std::make_unique<QtBadge>();
}

std::unique_ptr<SystemScheme> makeSystemScheme() {
    auto scheme = std::make_unique<SystemScheme>();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto tell = [listener = scheme.get()] {
        const Qt::ColorScheme colors = QGuiApplication::styleHints()->colorScheme();
        listener->tell(colors == Qt::ColorScheme::Unknown ? std::nullopt
                                                          : std::optional(colors == Qt::ColorScheme::Dark));
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, scheme.get(), tell);
#else
    const auto tell = std::bind_front(&SystemScheme::tell, scheme.get(), std::nullopt);
#endif
    QTimer::singleShot(0, scheme.get(), tell);
    return scheme;
}

std::unique_ptr<TrayWatch> makeTrayWatch() {
    auto watch = std::make_unique<TrayWatch>();
    auto* poll = new QTimer(watch.get());
    QObject::connect(poll, &QTimer::timeout, watch.get(), &TrayWatch::doubted);
    poll->start(std::chrono::seconds(5));
    return watch;
}

} // namespace belfry
