#include "backend/timeline/timelines.h"

#include "backend/timeline/receive_queue.h"

namespace belfry {

using timeline::EventList;
using timeline::Merge;
using timeline::TimelineEvent;

namespace {

/// Queues are built this much deeper than needed, so that a delete seldom means building again.
constexpr int slack = 120;

} // namespace

std::vector<TimelineEvent> Timelines::of(Database& db, RowId member) {
    const auto blocks =
        db.column<RowId>("SELECT target FROM blocks WHERE member = ? AND deleted = 0", {member});
    const QSet<RowId> blocked(blocks.begin(), blocks.end());
    const std::vector<timeline::SendQueue> followed = followedBy(db, member);
    if (const std::optional<qint64> horizon = timeline::horizonOfQueue(db, member)) {
        Merge merge(followed, blocked, cap);
        timeline::eachReceived(db, member, m_floor, [&](const TimelineEvent& event) {
            merge.add(event);
            return !merge.isFull();
        });
        merge.addAbove(std::max(*horizon, m_floor));
        if (merge.isFull() || *horizon <= m_floor) {
            return merge.entries();
        }
    }

    // With no queue that is deep enough, the facts are read. What stars and channels fill alone bounds that.
    Merge pulledAlone(followed, blocked, cap);
    pulledAlone.addAbove(m_floor);
    const qint64 cutoff = pulledAlone.isFull() ? pulledAlone.entries().back().position - 1 : m_floor;
    // Reposts and blocks thin the events out, so there is no telling beforehand how many fill a timeline.
    for (int depth = cap + slack;; depth *= 2) {
        m_wantedDepths[member] = depth;
        const EventList pushed = timeline::eventsPushedTo(db, member, depth, cutoff);
        Merge merge(followed, blocked, cap);
        for (const TimelineEvent& event : pushed.events) {
            merge.add(event);
        }
        merge.addAbove(pushed.horizon);
        if (merge.isFull() || pushed.horizon == cutoff) {
            return merge.entries();
        }
    }
}

std::vector<timeline::SendQueue> Timelines::followedBy(Database& db, RowId member) {
    // With a floor, sources that have nothing above it are left out.
    const bool hasFloor = m_floor != EventList::noHorizon;
    std::vector<timeline::SendQueue> followed;
    const auto add = [&](Source source, RowId id, qint64 feedSeq, qint64 joined) {
        followed.push_back(
            {[=, this, &db](int depth) { return pulled(db, source, id, feedSeq, depth); }, joined});
    };
    for (const timeline::Star& star :
         hasFloor ? timeline::starsActiveAbove(db, member, m_floor) : m_stars.of(db, member)) {
        add(Source::Star, star.id, star.feedSeq, 0);
    }
    db.each(
        QStringLiteral(
            "SELECT c.id, c.feed_seq, m.position FROM channel_follows f JOIN channels c ON c.id = f.target "
            "LEFT JOIN channel_memberships m ON c.private = 1 AND m.target = c.id AND m.member = f.member AND m.deleted = 0 "
            "WHERE f.member = ? AND f.deleted = 0 AND (c.private = 0 OR m.id IS NOT NULL) "
            "AND (? = 0 OR EXISTS (SELECT 1 FROM posts WHERE channel = c.id AND deleted = 0 AND position > ?))"),
        {member, hasFloor, m_floor}, [&](Row& row) {
            RowId channel = 0;
            qint64 feedSeq = 0;
            qint64 joined = 0;
            row.into(channel, feedSeq, joined);
            add(Source::Channel, channel, feedSeq, joined);
        });
    return followed;
}

std::shared_ptr<const EventList> Timelines::pulled(Database& db, Source source, RowId id, qint64 feedSeq,
                                                   int depth) {
    const std::pair key{int(source), id};
    if (const CachedSource* cached = m_sendQueues.object(key);
        cached && cached->feedSeq == feedSeq && cached->depth >= depth) {
        return cached->feed;
    }
    const auto feed = std::make_shared<const EventList>(
        source == Source::Star ? timeline::eventsOfMember(db, id, depth, m_floor)
                               : timeline::eventsOfChannel(db, id, depth, m_floor));
    m_sendQueues.insert(key, new CachedSource{feed, feedSeq, depth}, std::ssize(feed->events) + 1);
    return feed;
}

} // namespace belfry
