#pragma once

#include "models/settings/clock.h"

namespace belfry::test {

/// A clock that stands still until it is set, as after sleep.
class HandClock : public Clock {
public:
    /// On a day in May, by local time.
    static QDateTime at(int hour, int minute = 0, int daysLater = 0) {
        return {QDate(2024, 5, 15).addDays(daysLater), QTime(hour, minute)};
    }

    QDateTime now() const override { return m_now; }
    void set(const QDateTime& now) {
        m_now = now;
        emit jumped();
    }

private:
    QDateTime m_now = at(12);
};

} // namespace belfry::test
