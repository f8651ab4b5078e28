#include "app/desktop/tray.h"

#include "app/desktop/badge_icon.h"

#include <QCoreApplication>

namespace belfry {

Tray::Tray(Workspace& workspace) : m_workspace(workspace) {
    Preferences* preferences = workspace.preferences();
    m_menu.addAction(tr("Open Belfry"), this, &Tray::openRequested);
    m_inbox = m_menu.addAction({}, this, &Tray::inboxRequested);
    m_readAll = m_menu.addAction(tr("Mark all read"), this, [this] {
        for (const OpenCommunity* community : m_workspace.communities().inSession()) {
            community->session()->actions()->readAll();
        }
    });
    m_menu.addSeparator();
    QAction* popups = m_menu.addAction(tr("Show popups"), preferences, &Preferences::setPopups);
    popups->setCheckable(true);
    popups->setChecked(preferences->popups());
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), this, [] { QCoreApplication::exit(); });

    connect(preferences, &Preferences::changed, popups, [=] { popups->setChecked(preferences->popups()); });
    connect(&workspace, &Workspace::unreadChanged, this, &Tray::showUnread);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger) {
            emit toggleRequested();
        }
    });
    showUnread();
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

void Tray::showUnread() {
    const int unread = m_workspace.communities().unread();
    if (std::exchange(m_shownUnread, unread) != unread) {
        m_icon.setIcon(badgeIcon(unread));
    }
    // Tooltips read tags as markup on some desktops and not on others, so the community's name stays out.
    m_icon.setToolTip(unread > 0 ? tr("Belfry: %1 unread").arg(unread) : "Belfry");
    m_inbox->setText(unread > 0 ? tr("Inbox (%1)").arg(unread) : tr("Inbox"));
    m_inbox->setEnabled(!m_workspace.communities().inSession().isEmpty());
    m_readAll->setEnabled(unread > 0);
}

} // namespace belfry
