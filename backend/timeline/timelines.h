#pragma once

#include "backend/facts/transaction.h"
#include "backend/timeline/followed_stars.h"
#include "backend/timeline/merge.h"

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
    std::vector<timeline::TimelineEvent> of(Database& db, RowId member);

    /// Reading never writes, so it works on a full disk. It notes which receive queues are worth building.
    bool wantsQueues() const { return !m_wantedDepths.isEmpty(); }
    QHash<RowId, int> takeWantedQueues() { return std::exchange(m_wantedDepths, {}); }

private:
    enum class Source { Star, Channel };

    struct CachedSource {
        std::shared_ptr<const timeline::EventList> feed;
        qint64 feedSeq = 0;
        int depth = 0;
    };

    std::vector<timeline::SendQueue> followedBy(Database& db, RowId member);
    std::shared_ptr<const timeline::EventList> pulled(Database& db, Source source, RowId id, qint64 feedSeq,
                                                      int depth);

    static constexpr int mostCachedEvents = 200'000;

    qint64 m_floor = timeline::EventList::noHorizon;
    QCache<std::pair<int, RowId>, CachedSource> m_sendQueues{mostCachedEvents};
    timeline::FollowedStars m_stars;
    QHash<RowId, int> m_wantedDepths;
};

} // namespace belfry
