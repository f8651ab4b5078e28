#include "app/process/unix/timer_queue.h"

#include <QCoreApplication>

namespace belfry {

void TimerQueue::add(const TimerInfo& info, QObject* object) {
    const Clock::time_point due = Clock::now() + std::chrono::milliseconds(info.interval);
    m_timers.emplace(info.timerId, Timer{info, object, due});
    m_order.emplace(due, info.timerId);
}

bool TimerQueue::remove(int id) {
    const auto timer = m_timers.extract(id);
    return !timer.empty() && m_order.erase({timer.mapped().due, id}) > 0;
}

QList<TimerQueue::TimerInfo> TimerQueue::of(const QObject* object) const {
    QList<TimerInfo> found;
    for (const auto& [id, timer] : m_timers) {
        if (timer.object == object) {
            found << timer.info;
        }
    }
    return found;
}

int TimerQueue::millisecondsTo(int id) const {
    const auto found = m_timers.find(id);
    if (found == m_timers.end()) {
        return -1;
    }
    return std::max(
        0, int(std::chrono::ceil<std::chrono::milliseconds>(found->second.due - Clock::now()).count()));
}

int TimerQueue::millisecondsToNext() const {
    return m_order.empty() ? -1 : millisecondsTo(m_order.begin()->second);
}

int TimerQueue::fireDue() {
    int fired = 0;
    // What a handler starts, and what is started again here, is due no earlier than this.
    for (const auto now = Clock::now(); !m_order.empty() && m_order.begin()->first < now; ++fired) {
        const Timer timer = m_timers.at(m_order.begin()->second);
        remove(timer.info.timerId);
        add(timer.info, timer.object);
        QTimerEvent event(timer.info.timerId);
        QCoreApplication::sendEvent(timer.object, &event);
    }
    return fired;
}

} // namespace belfry
