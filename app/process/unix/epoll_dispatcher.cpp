#include "app/process/event_dispatcher.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX

#include "app/process/unix/timer_queue.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QSocketNotifier>

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <span>
#include <unordered_map>

namespace belfry {
namespace {

/// By QSocketNotifier::Type.
constexpr std::array<quint32, 3> epollEvents{EPOLLIN, EPOLLOUT, EPOLLPRI};

class EpollDispatcher : public QAbstractEventDispatcher {
public:
    EpollDispatcher() {
        if (!control(EPOLL_CTL_ADD, m_alarm, EPOLLIN)) {
            qFatal("The event loop cannot be set up.");
        }
    }
    ~EpollDispatcher() override {
        close(m_alarm);
        close(m_epoll);
    }
    Q_DISABLE_COPY_MOVE(EpollDispatcher)

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override {
        m_isInterrupted = false;
        m_state = Running;
        emit awake();
        QCoreApplication::sendPostedEvents();
        State expected = Running;
        const bool waits = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_isInterrupted &&
                           m_state.compare_exchange_strong(expected, Waiting);
        if (waits) {
            emit aboutToBlock();
        }
        const int sockets = serveSockets(waits ? m_timers.millisecondsToNext() : 0);
        return sockets + m_timers.fireDue() > 0;
    }

    void wakeUp() override {
        if (m_state.exchange(Woken) == Waiting) {
            eventfd_write(m_alarm, 1);
        }
    }
    void interrupt() override {
        m_isInterrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override {
        const int descriptor = int(notifier->socket());
        m_watches[descriptor].notifiers.at(notifier->type()) = notifier;
        m_changed.push_back(descriptor);
    }
    void unregisterSocketNotifier(QSocketNotifier* notifier) override {
        const auto found = m_watches.find(int(notifier->socket()));
        if (found == m_watches.end()) {
            return;
        }
        auto& [descriptor, watch] = *found;
        watch.notifiers.at(notifier->type()) = nullptr;
        if (watch.wanted() != 0) {
            m_changed.push_back(descriptor);
            return;
        }
        // At once, since the descriptor may now be closed and its number given to another.
        control(EPOLL_CTL_DEL, descriptor, 0);
        m_watches.erase(found);
    }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override {
        m_timers.add({id, int(interval), type}, object);
    }
    bool unregisterTimer(int id) override { return m_timers.remove(id); }
    bool unregisterTimers(QObject* object) override {
        return std::ranges::count_if(m_timers.of(object), [this](const TimerInfo& timer) {
                   return m_timers.remove(timer.timerId);
               }) > 0;
    }
    QList<TimerInfo> registeredTimers(QObject* object) const override { return m_timers.of(object); }
    int remainingTime(int id) override { return m_timers.millisecondsTo(id); }

private:
    /// Qt wakes the dispatcher for each event that is posted. Only while it waits does that need a system
    /// call.
    enum State { Running, Waiting, Woken };

    struct Watch {
        quint32 wanted() const {
            quint32 events = 0;
            for (size_t type = 0; type < notifiers.size(); ++type) {
                events |= notifiers.at(type) != nullptr ? epollEvents.at(type) : 0;
            }
            return events;
        }

        std::array<QSocketNotifier*, epollEvents.size()> notifiers{};
        quint32 registered = 0;
    };

    bool control(int operation, int descriptor, quint32 events) const {
        epoll_event event{events, {.fd = descriptor}};
        return epoll_ctl(m_epoll, operation, descriptor, &event) == 0;
    }

    /// Put off until now, because a socket mostly wants to write and then has written before the next wait.
    void registerChanges() {
        for (const int descriptor : m_changed) {
            const auto found = m_watches.find(descriptor);
            if (found != m_watches.end() && found->second.wanted() != found->second.registered) {
                Watch& watch = found->second;
                if (!control(watch.registered == 0 ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, descriptor,
                             watch.wanted())) {
                    qErrnoWarning("A socket cannot be watched");
                }
                watch.registered = watch.wanted();
            }
        }
        m_changed.clear();
    }

    int serveSockets(int timeout) {
        registerChanges();
        std::array<epoll_event, 256> ready{};
        const int count = std::max(0, epoll_wait(m_epoll, ready.data(), ready.size(), timeout));
        m_state = Woken;
        for (const epoll_event& event : std::span(ready).first(size_t(count))) {
            if (eventfd_t rings = 0; event.data.fd == m_alarm) {
                eventfd_read(m_alarm, &rings);
            }
            for (size_t type = 0; type < epollEvents.size(); ++type) {
                if ((event.events & (epollEvents.at(type) | EPOLLERR | EPOLLHUP)) != 0) {
                    activate(event.data.fd, type);
                }
            }
        }
        return count;
    }

    /// Looked up afresh, since any handler may have taken any notifier away.
    void activate(int descriptor, size_t type) {
        const auto found = m_watches.find(descriptor);
        if (QSocketNotifier* notifier =
                found == m_watches.end() ? nullptr : found->second.notifiers.at(type)) {
            QEvent event(QEvent::SockAct);
            QCoreApplication::sendEvent(notifier, &event);
        }
    }

    int m_epoll = epoll_create1(EPOLL_CLOEXEC);
    int m_alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    std::atomic<State> m_state = Running;
    std::atomic<bool> m_isInterrupted = false;
    std::unordered_map<int, Watch> m_watches;
    std::vector<int> m_changed;
    TimerQueue m_timers;
};

} // namespace

void prepareForManySockets() {
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
}

} // namespace belfry

#else

void belfry::prepareForManySockets() {}

#endif
