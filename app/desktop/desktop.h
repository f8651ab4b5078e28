#pragma once

#include "app/desktop/interface.h"
#include "app/desktop/platform.h"
#include "app/desktop/single_instance.h"
#include "app/desktop/tray.h"

#include <QQuickWindow>

namespace belfry {

/// The running app: a workspace, and the window, tray icon and popups that show it.
class Desktop : public QObject {
    Q_OBJECT

public:
    Desktop(const DataFolder& folder, const Summons& summons, const Clock& clock = Clock::system());

    Workspace& workspace() { return m_workspace; }
    Tray& tray() { return m_tray; }
    /// Null if the interface could not be loaded.
    QQuickWindow* window() const { return m_window; }

    /// Brings the window up, at `path` if one is given.
    void present(const QString& path = {});
    /// Does what a second start asks for.
    void answer(const Summons& summons);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectTray();
    void connectPopups();
    void startHidden();
    void presentIn(OpenCommunity* community, const QString& path);
    void openInbox();
    void openPush(const Push& push);
    void hideInTray();

    std::unique_ptr<LoginItem> m_loginItem;
    Workspace m_workspace;
    AppEngine m_engine;
    Tray m_tray{m_workspace};
    std::unique_ptr<Notifier> m_notifier = makeNotifier();
    std::unique_ptr<Speaker> m_speaker = makeSpeaker();
    std::unique_ptr<LauncherBadge> m_launcherBadge = makeLauncherBadge();
    std::unique_ptr<SystemScheme> m_systemScheme = makeSystemScheme();
    std::unique_ptr<TrayWatch> m_trayWatch = makeTrayWatch();
    QQuickWindow* m_window = nullptr;
    QTimer m_trayCheck;
    Push m_balloon;
};

} // namespace belfry
