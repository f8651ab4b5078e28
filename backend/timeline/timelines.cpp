#include "backend/timeline/timelines.h"

#include "backend/timeline/receive_queue.h"

#include <QSet>

#include <span>

namespace belfry {

using timeline::EventList;
using timeline::TimelineEvent;

namespace {

/// Queues are built this much deeper than needed, so that a delete seldom means building again.
constexpr int slack = 120;

constexpr int firstDepth = 10;
constexpr int fewEvents = 50;

const QString actorsSince = "SELECT author FROM posts WHERE deleted = 0 AND position > ? "
                            "UNION ALL SELECT member FROM reposts WHERE deleted = 0 AND position > ?";

/// Feeds have their newest first.
std::span<const TimelineEvent> eventsAbove(const EventList& feed, qint64 position) {
    const auto isAbove = [&](const TimelineEvent& event) { return event.position > position; };
    return {feed.events.begin(), std::ranges::partition_point(feed.events, isAbove)};
}

/// Of the event that has `rank` newer ones among all the feeds, or `floor` if that is later.
qint64 positionAt(const std::vector<EventList>& feeds, int rank, qint64 floor) {
    for (const EventList& feed : feeds) { // one alone may have so many
        if (std::ssize(feed.events) >= rank) {
            floor = std::max(floor, feed.events[size_t(rank) - 1].position - 1);
        }
    }
    std::vector<qint64> positions;
    for (const EventList& feed : feeds) {
        std::ranges::transform(eventsAbove(feed, floor), std::back_inserter(positions),
                               &TimelineEvent::position);
    }
    if (std::ssize(positions) <= rank) {
        return floor;
    }
    std::ranges::nth_element(positions, positions.begin() + rank, std::greater());
    return positions[size_t(rank)];
}

std::optional<EventList> queueAsDeepAs(Database& db, RowId member, int depth, qint64 floor) {
    std::optional<EventList> queue = timeline::receiveQueue(db, member, floor);
    const bool suffices = queue && (queue->horizon == floor || std::ssize(queue->events) >= depth);
    return suffices ? queue : std::nullopt;
}

EventList merged(const std::vector<EventList>& feeds, qint64 cutoff) {
    EventList all{.horizon =
                      std::max(cutoff, std::ranges::max_element(feeds, {}, &EventList::horizon)->horizon)};
    for (const EventList& feed : feeds) {
        std::ranges::copy(eventsAbove(feed, all.horizon), std::back_inserter(all.events));
    }
    std::ranges::sort(all.events, std::greater());
    return all;
}

std::vector<TimelineEvent> entriesOf(const EventList& feed, const QSet<RowId>& blocked) {
    std::vector<TimelineEvent> entries;
    QSet<RowId> seen;
    seen.reserve(Timelines::cap);
    for (const TimelineEvent& event : feed.events) {
        if (entries.size() == Timelines::cap) {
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

std::vector<TimelineEvent> Timelines::of(Database& db, RowId member) {
    const auto blocks =
        db.column<RowId>("SELECT target FROM blocks WHERE member = ? AND deleted = 0", {member});
    const QSet<RowId> blocked(blocks.begin(), blocks.end());
    // Reposts and blocks thin the events out, so there is no telling beforehand how many fill a timeline.
    for (int depth = cap;; depth *= 2) {
        const EventList feed = everything(db, member, depth);
        std::vector<TimelineEvent> entries = entriesOf(feed, blocked);
        if (entries.size() == cap || feed.horizon == m_floor) {
            return entries;
        }
    }
}

EventList Timelines::everything(Database& db, RowId member, int depth) {
    struct Followed {
        Source source;
        RowId id = 0;
        qint64 feedSeq = 0;
        qint64 joined = 0; ///< When the member was added to a private channel.
        int depth = 0;
    };
    std::vector<Followed> followed;
    const auto list = [&](Source source, const QString& sql, const Values& values) {
        db.each(sql, values, [&](Row& row) {
            Followed& one = followed.emplace_back(Followed{.source = source});
            row.into(one.id, one.feedSeq, one.joined);
        });
    };
    // CROSS JOIN makes SQLite walk the stars, who are fewer than those whom one member may follow. Fewer
    // still may have been active since the floor.
    const QString stars =
        "SELECT m.id, m.feed_seq, 0 FROM members m CROSS JOIN member_follows f WHERE %1m.followers >= "
        "(SELECT star_followers FROM community) AND f.target = m.id AND f.member = ? AND f.deleted = 0";
    if (m_floor != EventList::noHorizon &&
        !db.exists("SELECT 1 FROM (" + actorsSince + " LIMIT 1 OFFSET ?) AS beyond",
                   {m_floor, m_floor, fewEvents})) {
        list(Source::Star, stars.arg("m.id IN (" + actorsSince + ") AND +"), {m_floor, m_floor, member});
    } else {
        list(Source::Star, stars.arg(""), {member});
    }
    list(
        Source::Channel,
        "SELECT c.id, c.feed_seq, m.position FROM channel_follows f JOIN channels c ON c.id = f.target "
        "LEFT JOIN channel_memberships m ON c.private = 1 AND m.target = c.id AND m.member = f.member AND m.deleted = 0 "
        "WHERE f.member = ? AND f.deleted = 0 AND (c.private = 0 OR m.id IS NOT NULL) "
        "AND EXISTS (SELECT 1 FROM posts WHERE channel = c.id AND deleted = 0 AND position > ?)",
        {member, m_floor});

    // Most sources give a timeline few events, so each is read deeper only while it may have more to give.
    std::vector<EventList> feeds(followed.size());
    const std::optional<EventList> queue = queueAsDeepAs(db, member, depth, m_floor);
    feeds.push_back(queue.value_or(EventList()));
    qint64 cutoff = std::max(m_floor, feeds.back().horizon);
    for (bool hasDeepened = true; std::exchange(hasDeepened, false);
         cutoff = positionAt(feeds, depth + slack, cutoff)) {
        for (size_t index = 0; index < followed.size(); ++index) {
            Followed& one = followed[index];
            if (one.depth == 0 || (one.depth < depth + slack && feeds[index].horizon > cutoff)) {
                one.depth = std::clamp(one.depth * 4, firstDepth, depth + slack);
                feeds[index] = pulled(db, one.source, one.id, one.feedSeq, one.depth, cutoff);
                for (TimelineEvent& event :
                     feeds[index].events) { // like imported history, it is not new to them
                    event.imported |= event.position < one.joined;
                }
                hasDeepened = true;
            }
        }
    }
    if (!queue) {
        m_wantedDepths[member] = depth + slack;
        feeds.back() = timeline::eventsPushedTo(db, member, depth + slack, cutoff);
    }
    return merged(feeds, cutoff);
}

EventList Timelines::pulled(Database& db, Source source, RowId id, qint64 feedSeq, int depth, qint64 cutoff) {
    const auto newerPart = [&](const EventList& feed) {
        const auto events = eventsAbove(feed, cutoff);
        return EventList{{events.begin(), events.end()}, std::max(feed.horizon, cutoff)};
    };
    const std::pair key{int(source), id};
    if (const CachedSource* cached = m_sendQueues.object(key);
        cached && cached->feedSeq == feedSeq && cached->depth >= depth) {
        return newerPart(cached->feed);
    }
    const EventList feed = source == Source::Star ? timeline::eventsOfMember(db, id, depth, m_floor)
                                                  : timeline::eventsOfChannel(db, id, depth, m_floor);
    m_sendQueues.insert(key, new CachedSource{feed, feedSeq, depth}, std::ssize(feed.events) + 1);
    return newerPart(feed);
}

} // namespace belfry
