#include "backend/postgresql/unix/listener.h"

#include <libpq-fe.h>

namespace belfry::postgresql {
namespace {

constexpr std::chrono::seconds pollEvery{2};

} // namespace

NotifyListener::NotifyListener(QString url, std::function<void()> heard)
    : m_url(std::move(url)), m_heard(std::move(heard)) {
    connect(&m_notifier, &QSocketNotifier::activated, this, &NotifyListener::read);
    m_timer.callOnTimeout(this, &NotifyListener::poll);
    m_timer.start(pollEvery);
    poll();
}

void NotifyListener::poll() {
    // A fault needs no telling here, since the reading that follows meets it too.
    failureOf([this] {
        if (!m_session) {
            PgSession session(m_url);
            session.execute("LISTEN belfry"); // a trigger on `head` notifies
            m_notifier.setSocket(PQsocket(m_session.emplace(std::move(session)).handle()));
            m_notifier.setEnabled(true);
        }
    });
    m_heard();
}

void NotifyListener::read() {
    m_notifier.setEnabled(false); // libpq closes the socket when it finds the connection lost
    if (m_session && m_session->takeNotifications() > 0) {
        m_heard();
    }
    if (m_session && m_session->isLost()) {
        m_session.reset();
    }
    m_notifier.setEnabled(m_session.has_value());
}

} // namespace belfry::postgresql
