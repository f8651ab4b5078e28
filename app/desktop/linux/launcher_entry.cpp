#include "app/desktop/platform.h"

#include <QDBusConnection>

namespace belfry {

/// Unity's way, which KDE's task manager, Dash to Dock and Plank also know.
class LauncherEntry : public LauncherBadge {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "com.canonical.Unity.LauncherEntry")

public:
    LauncherEntry() {
        QDBusConnection::sessionBus().registerObject("/com/canonical/unity/launcherentry/1", this,
                                                     QDBusConnection::ExportScriptableContents);
    }
    ~LauncherEntry() override { LauncherEntry::show(0); }
    Q_DISABLE_COPY_MOVE(LauncherEntry)

    void show(int unread) override {
        if (std::exchange(m_unread, unread) != unread) {
            emit Update(application, properties());
        }
    }

    // NOLINTBEGIN(readability-identifier-naming): the interface names these
public slots:
    /// For a dock that starts later.
    Q_SCRIPTABLE QString Query(QVariantMap& current) const {
        current = properties();
        return application;
    }

signals:
    Q_SCRIPTABLE void Update(const QString& application, const QVariantMap& properties);
    // NOLINTEND(readability-identifier-naming)

private:
    static constexpr auto application = "application://belfry.desktop";

    QVariantMap properties() const { return {{"count", qint64(m_unread)}, {"count-visible", m_unread > 0}}; }

    int m_unread = 0;
};

std::unique_ptr<LauncherBadge> makeLauncherBadge() {
    return std::make_unique<LauncherEntry>();
}

} // namespace belfry

#include "launcher_entry.moc"
