#include "backend/timeline/timelines.h"

#include "backend/timeline/receive_queue.h"

#include <QSet>

namespace belfry {

using timeline::Event;
using timeline::Feed;

namespace {

/// Queues are built this much deeper than needed, so that a delete seldom means building again.
constexpr int slack = 120;

std::vector<Event> entriesOf(const Feed& feed, const QSet<RowId>& blocked) {
    std::vector<Event> entries;
    QSet<RowId> seen;
    for (const Event& event : feed.events) {
        if (event.position <= feed.horizon || entries.size() == Timelines::cap) {
            break;
        }
        if (!blocked.contains(event.author) && !seen.contains(event.post)) {
            seen << event.post;
            entries.push_back(event);
        }
    }
    return entries;
}

} // namespace

std::vector<Event> Timelines::of(Database& db, RowId member) {
    const auto blocks =
        db.column<RowId>("SELECT target FROM blocks WHERE member = ? AND deleted = 0", {member});
    const QSet<RowId> blocked(blocks.begin(), blocks.end());
    // Reposts and blocks thin the events out, so there is no telling beforehand how many fill a timeline.
    for (int depth = cap;; depth *= 2) {
        const Feed feed = everything(db, member, depth);
        std::vector<Event> entries = entriesOf(feed, blocked);
        if (entries.size() == cap || feed.horizon == Feed::noHorizon) {
            return entries;
        }
    }
}

Feed Timelines::everything(Database& db, RowId member, int depth) {
    Feed all = pushed(db, member, depth);
    const auto pull = [&](Source source, const QString& sql) {
        using Stamp = std::pair<RowId, qint64>;
        const auto fill = [](Row& row, Stamp& stamp) { row.into(stamp.first, stamp.second); };
        for (const auto& [id, feedSeq] : db.all<Stamp>(sql, {member}, fill)) {
            const Feed feed = pulled(db, source, id, feedSeq, depth);
            all.events.insert(all.events.end(), feed.events.begin(), feed.events.end());
            all.horizon = std::max(all.horizon, feed.horizon);
        }
    };
    pull(Source::Star,
         "SELECT m.id, m.feed_seq FROM member_follows f JOIN members m ON m.id = f.target "
         "WHERE f.member = ? AND f.deleted = 0 AND m.followers >= (SELECT star_followers FROM community)");
    pull(Source::Channel, "SELECT c.id, c.feed_seq FROM channel_follows f JOIN channels c ON c.id = f.target "
                          "WHERE f.member = ? AND f.deleted = 0");
    std::ranges::sort(all.events, std::greater());
    return all;
}

Feed Timelines::pushed(Database& db, RowId member, int depth) {
    std::optional<Feed> queue = timeline::receiveQueue(db, member);
    if (queue && (queue->horizon == Feed::noHorizon || std::ssize(queue->events) >= depth)) {
        return std::move(*queue);
    }
    m_wantedDepths[member] = depth + slack;
    return timeline::feedPushedTo(db, member, depth + slack);
}

Feed Timelines::pulled(Database& db, Source source, RowId id, qint64 feedSeq, int depth) {
    const std::pair key{int(source), id};
    if (const SendQueue* cached = m_sendQueues.object(key);
        cached && cached->feedSeq == feedSeq && cached->depth >= depth) {
        return cached->feed;
    }
    Feed feed = source == Source::Star ? timeline::feedOfMember(db, id, depth)
                                       : timeline::feedOfChannel(db, id, depth);
    m_sendQueues.insert(key, new SendQueue{feed, feedSeq, depth}, std::ssize(feed.events) + 1);
    return feed;
}

} // namespace belfry
