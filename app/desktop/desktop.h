#pragma once

#include "app/desktop/notifier.h"
#include "app/desktop/tray.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace belfry {

/// The running app: a workspace, and the window, tray icon and popups that show it.
class Desktop : public QObject {
    Q_OBJECT

public:
    Desktop(const DataFolder& folder, const QString& handle);

    Workspace& workspace() { return m_workspace; }
    Tray& tray() { return m_tray; }
    /// Null if the interface could not be loaded.
    QQuickWindow* window() const { return m_window; }

    /// Brings the window up, at `path` if one is given.
    void present(const QString& path = {});
    void presentAs(const QString& handle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void presentIn(OpenCommunity* community, const QString& path);
    void openInbox();
    void openPush(const Push& push);
    void hideInTray();

    Workspace m_workspace;
    Tray m_tray{m_workspace};
    Notifier m_notifier;
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    QTimer m_trayWatch;
    Push m_balloon;
};

} // namespace belfry
