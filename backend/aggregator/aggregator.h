#pragma once

#include "backend/aggregator/fetching.h"

#include <QSemaphore>
#include <QThread>

namespace belfry::feeds {

/// Fetches a community's feeds as they come due, on a thread and a connection of its own. Any number of nodes
/// may run one.
class Aggregator : public QThread {
    Q_OBJECT

public:
    /// It looks for new feeds after `longestSleep`, or when it is woken.
    Aggregator(DataFolder folder, Reach reach, std::chrono::seconds longestSleep);
    ~Aggregator() override;
    Q_DISABLE_COPY_MOVE(Aggregator)

    void wake() { m_wakings.release(); }

signals:
    /// A fault of the storage. A feed's own faults are stored with it.
    void errorOccurred(const QString& message);

protected:
    void run() override;

private:
    DataFolder m_folder;
    Reach m_reach;
    std::chrono::milliseconds m_longestSleep;
    std::stop_source m_stop;
    QSemaphore m_wakings;
};

} // namespace belfry::feeds
