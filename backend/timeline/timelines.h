#pragma once

#include "backend/store/transaction.h"
#include "backend/timeline/feed.h"

#include <QCache>
#include <QHash>

namespace belfry {

/// Merges a member's receive queue with the send queues of the stars and channels that they follow.
/// It caches what it reads, so give it committed rows only.
class Timelines {
public:
    static constexpr int cap = 480;

    Timelines() = default;
    /// Gives only the entries above that position, and reads no further back.
    explicit Timelines(qint64 floor) : m_floor(floor) {}

    /// Each post once, at its newest event; newest first.
    std::vector<timeline::Event> of(Database& db, RowId member);

    /// Reading never writes, so it works on a full disk. It notes which receive queues are worth building.
    bool wantsQueues() const { return !m_wantedDepths.isEmpty(); }
    QHash<RowId, int> takeWantedQueues() { return std::exchange(m_wantedDepths, {}); }

private:
    enum class Source { Star, Channel };

    struct SendQueue {
        timeline::Feed feed;
        qint64 feedSeq = 0;
        int depth = 0;
    };

    timeline::Feed pulled(Database& db, Source source, RowId id, qint64 feedSeq, int depth);
    timeline::Feed everything(Database& db, RowId member, int depth);

    static constexpr int mostCachedEvents = 200'000;

    qint64 m_floor = timeline::Feed::noHorizon;
    QCache<std::pair<int, RowId>, SendQueue> m_sendQueues{mostCachedEvents};
    QHash<RowId, int> m_wantedDepths;
};

} // namespace belfry
