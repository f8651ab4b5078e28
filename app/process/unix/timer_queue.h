#pragma once

#include <QAbstractEventDispatcher>

#include <chrono>
#include <map>
#include <set>

namespace belfry {

/// An event dispatcher's timers.
class TimerQueue {
public:
    using TimerInfo = QAbstractEventDispatcher::TimerInfo;

    void add(const TimerInfo& info, QObject* object);
    bool remove(int id);
    QList<TimerInfo> of(const QObject* object) const;

    // Rounded up, or -1 if there is no such timer.
    int millisecondsTo(int id) const;
    int millisecondsToNext() const;

    /// Each at most once. Returns how many.
    int fireDue();

private:
    using Clock = std::chrono::steady_clock;

    struct Timer {
        TimerInfo info;
        QObject* object;
        Clock::time_point due;
    };

    std::map<int, Timer> m_timers;
    std::set<std::pair<Clock::time_point, int>> m_order;
};

} // namespace belfry
