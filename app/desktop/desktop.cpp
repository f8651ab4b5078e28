#include "app/desktop/desktop.h"

#include <QGuiApplication>
#include <QUuid>

using namespace std::chrono_literals;

namespace belfry {

Desktop::Desktop(const DataFolder& folder, const Summons& summons, const Clock& clock)
    : m_loginItem(makeLoginItem(QCoreApplication::applicationFilePath(), folder)),
      m_workspace(folder, summons.handle, clock) {
    const bool hidden = summons.hidden && summons.link.isEmpty();
    m_workspace.preferences()->setLoginItem(m_loginItem.get());
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&m_workspace)}, {"visible", !hidden}});
    m_engine.load(AppEngine::urlOf("Main"));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr) {
        return;
    }
    m_window->installEventFilter(this);

    connectTray();
    connectPopups();
    connect(m_systemScheme.get(), &SystemScheme::told, m_workspace.preferences(),
            &Preferences::setSystemDark);
    connect(&m_workspace, &Workspace::unreadChanged, m_launcherBadge.get(),
            [this] { m_launcherBadge->show(m_workspace.communities().unread()); });
    if (hidden) {
        startHidden();
    } else if (!summons.link.isEmpty()) {
        m_workspace.openLink(summons.link);
    }
}

void Desktop::connectPopups() {
    connect(&m_workspace.communities(), &Communities::raised, m_notifier.get(), &Notifier::raise);
    connect(&m_workspace.communities(), &Communities::withdrawn, m_notifier.get(), &Notifier::withdraw);
    connect(m_notifier.get(), &Notifier::clicked, this, &Desktop::openPush);
    connect(m_notifier.get(), &Notifier::unplayed, m_speaker.get(), &Speaker::play);
    connect(m_notifier.get(), &Notifier::undelivered, this, [this](const Push& push) {
        m_balloon = push;
        m_tray.icon().showMessage(push.title, push.content, QSystemTrayIcon::NoIcon);
    });
    connect(&m_tray.icon(), &QSystemTrayIcon::messageClicked, this, [this] { openPush(m_balloon); });
}

void Desktop::connectTray() {
    connect(&m_tray, &Tray::openRequested, this, [this] { present(); });
    connect(&m_tray, &Tray::inboxRequested, this, &Desktop::openInbox);
    connect(&m_tray, &Tray::toggleRequested, this,
            [this] { m_window->isVisible() && m_window->isActive() ? hideInTray() : present(); });
    connect(&m_tray, &Tray::settingsRequested, this, [this] {
        present();
        m_workspace.showSettings();
    });

    connect(&m_tray, &Tray::quitRequested, &m_workspace, &Workspace::quit);
    connect(&m_workspace, &Workspace::quitDoubted, this, [this] { present(); });

    // With no tray, a hidden window would be out of reach. One that is being restarted gets a moment.
    m_trayCheck.setInterval(2s);
    m_trayCheck.setSingleShot(true);
    connect(m_trayWatch.get(), &TrayWatch::doubted, this, [this] {
        if (!m_window->isVisible() && !m_trayCheck.isActive()) {
            m_trayCheck.start();
        }
    });
    connect(&m_trayCheck, &QTimer::timeout, this, [this] {
        if (!Tray::isAvailable()) {
            present();
        }
    });
}

/// At login the tray may come a moment after us, so it has until the first check.
void Desktop::startHidden() {
    hideInTray();
    const auto showUnlessOpen = [this] {
        if (m_workspace.stage() != Workspace::Open) { // a fault, or no community to count for
            present();
        }
    };
    if (m_workspace.stage() == Workspace::Opening) {
        connect(&m_workspace, &Workspace::stageChanged, this, showUnlessOpen, Qt::SingleShotConnection);
    } else {
        showUnlessOpen();
    }
}

void Desktop::present(const QString& path) {
    if (!path.isEmpty() && m_workspace.stage() == Workspace::Open) {
        m_workspace.session()->navigator()->open(path);
    }
    m_trayCheck.stop();
    m_window->setWindowStates(m_window->windowStates() & ~Qt::WindowMinimized);
    m_window->setVisible(true);
    m_window->raise();
    m_window->requestActivate();
}

void Desktop::answer(const Summons& summons) {
    const auto& [handle, link, hidden] = summons;
    const bool isHere = m_workspace.stage() == Workspace::Open &&
                        folded(handle) == folded(m_workspace.session()->client().handle);
    if (!handle.isEmpty() && !isHere && !m_workspace.importJob()->running()) {
        m_workspace.switchMember(handle);
    }
    if (!link.isEmpty()) {
        m_workspace.openLink(link);
    }
    if (!hidden || !link.isEmpty()) {
        present();
    }
}

void Desktop::presentIn(OpenCommunity* community, const QString& path) {
    if (community->session() != nullptr && !m_workspace.importJob()->running()) {
        m_workspace.show(community);
    }
    present(path);
}

void Desktop::openPush(const Push& push) {
    const auto [community, item] = m_workspace.communities().sourceOf(push);
    presentIn(community, push.contentPath);
    if (m_workspace.stage() == Workspace::Open && community == m_workspace.current() &&
        !QUuid(item).isNull()) { // a summary or a reminder is no item
        m_workspace.session()->actions()->readItem(item);
    }
}

/// That of the community in front, unless all the news is elsewhere.
void Desktop::openInbox() {
    const QList<OpenCommunity*> all = m_workspace.communities().inSession();
    const auto withNews =
        std::ranges::find_if(all, [](const OpenCommunity* community) { return community->unread() > 0; });
    presentIn(m_workspace.unread() == 0 && withNews != all.end() ? *withNews : m_workspace.current(),
              "/inbox");
}

void Desktop::hideInTray() {
    m_window->hide();
    m_trayCheck.start();
}

bool Desktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close) {
        return false;
    }
    if (!m_workspace.communities().inSession().isEmpty() && m_workspace.preferences()->closeToTray() &&
        Tray::isAvailable()) {
        hideInTray();
    } else {
        m_workspace.quit();
    }
    return true; // left accepted, so that it does not hold up a logout
}

} // namespace belfry
