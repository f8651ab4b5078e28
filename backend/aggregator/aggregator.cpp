#include "backend/aggregator/aggregator.h"

namespace belfry::feeds {

Aggregator::Aggregator(DataFolder folder, Reach reach, std::chrono::seconds longestSleep)
    : m_folder(std::move(folder)), m_reach(reach), m_longestSleep(longestSleep) {
    setObjectName("feeds");
}

Aggregator::~Aggregator() {
    m_stop.request_stop();
    wake();
    wait();
}

void Aggregator::run() {
    constexpr qint64 pauseAfterFault = 30'000;
    std::optional<Community> community;
    while (!m_stop.stop_requested()) {
        qint64 pause = m_longestSleep.count();
        const auto fault = failureOf([&] {
            Community& open = community ? *community : community.emplace(m_folder);
            open.putOffIndexing();
            if (const auto due = open.read({}, [](Reader& reader) { return nextFetchDue(reader.db); })) {
                pause = std::clamp<qint64>(*due - open.now(), 0, pause);
            }
            if (pause == 0) {
                fetchDue(open, open.now(), m_reach, m_stop.get_token());
            }
        });
        if (fault && !fault->isBusy) {
            emit errorOccurred(fault->message());
        }
        m_wakings.tryAcquire(std::max(1, m_wakings.available()), int(fault ? pauseAfterFault : pause));
    }
}

} // namespace belfry::feeds
