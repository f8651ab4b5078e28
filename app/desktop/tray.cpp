#include "app/desktop/tray.h"

#include "app/desktop/badge_icon.h"

#include <QCoreApplication>

namespace belfry {

Tray::Tray(Workspace& workspace) : m_workspace(workspace) {
    Preferences* preferences = workspace.preferences();
    connect(preferences->language(), &Language::changed, this, &Tray::fillMenu);
    connect(preferences->quiet(), &Quiet::changed, this, &Tray::showQuiet);
    connect(&workspace, &Workspace::unreadChanged, this, &Tray::showUnread);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger) {
            emit toggleRequested();
        }
    });
    fillMenu();
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

void Tray::fillMenu() {
    Quiet* quiet = m_workspace.preferences()->quiet();
    m_quietMenu.clear();
    for (const QString& name : Quiet::spanNames()) {
        const auto span = Quiet::Span(m_quietMenu.actions().size());
        m_quietMenu.addAction(name, quiet, [quiet, span] { quiet->begin(span); });
    }

    m_menu.clear();
    m_menu.addAction(tr("Open Belfry"), this, &Tray::openRequested);
    m_inbox = m_menu.addAction({}, this, &Tray::inboxRequested);
    m_readAll = m_menu.addAction(tr("Mark all read"), this, [this] {
        for (const OpenCommunity* community : m_workspace.communities().inSession()) {
            community->session()->actions()->readAll();
        }
    });
    m_menu.addSeparator();
    m_menu.addMenu(&m_quietMenu);
    m_endQuiet = m_menu.addAction(tr("Turn off do not disturb"), quiet, &Quiet::end);
    m_menu.addAction(tr("Settings…"), this, &Tray::settingsRequested);
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), this, &Tray::quitRequested);
    showUnread();
    showQuiet();
}

void Tray::showQuiet() {
    const Quiet* quiet = m_workspace.preferences()->quiet();
    m_quietMenu.setTitle(quiet->doNotDisturb() ? quiet->description() : tr("Do not disturb"));
    m_endQuiet->setVisible(quiet->doNotDisturb());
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
