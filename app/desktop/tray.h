#pragma once

#include "models/workspace/workspace.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace belfry {

/// The icon in the system tray, with the unread count of all the communities and a menu.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(Workspace& workspace);

    static bool isAvailable() { return QSystemTrayIcon::isSystemTrayAvailable(); }
    QSystemTrayIcon& icon() { return m_icon; }

signals:
    void toggleRequested();
    void openRequested();
    void inboxRequested();
    void settingsRequested();
    void quitRequested();

private:
    void fillMenu();
    void showQuiet();
    void showUnread();

    Workspace& m_workspace;
    QMenu m_quietMenu;
    QMenu m_menu;
    QAction* m_inbox = nullptr;
    QAction* m_readAll = nullptr;
    QAction* m_endQuiet = nullptr;
    QSystemTrayIcon m_icon;
    int m_shownUnread = -1;
};

} // namespace belfry
