#pragma once

#include "backend/store/database.h"

#include <limits>

namespace belfry::timeline {

/// A post, or a repost of one.
struct TimelineEvent {
    qint64 position = 0;
    RowId post = 0;
    RowId author = 0;
    RowId reposter = 0; ///< Zero for the post itself.
    bool imported = false;

    RowId actor() const { return reposter != 0 ? reposter : author; }
    auto operator<=>(const TimelineEvent&) const = default;
};

/// The newest events of some source, newest first. None above `horizon` is missing.
struct EventList {
    static constexpr qint64 noHorizon = std::numeric_limits<qint64>::min();

    std::vector<TimelineEvent> events;
    qint64 horizon = noHorizon;
};

/// The row has an event's fields, in order.
TimelineEvent eventIn(Row& row);

TimelineEvent eventOfPost(Database& db, RowId post);
TimelineEvent eventOfRepost(Database& db, RowId repost);

// Feeds read from the facts, at most `depth` events deep and no further back than `horizon`.
EventList eventsOfChannel(Database& db, RowId channel, int depth, qint64 horizon);
EventList eventsOfMember(Database& db, RowId member, int depth, qint64 horizon);
/// What belongs in a receive queue: the events of `reader`, and of those they follow who are not stars.
/// A `horizon` spares sorting all that they ever wrote.
EventList eventsPushedTo(Database& db, RowId reader, int depth, qint64 horizon = EventList::noHorizon);

} // namespace belfry::timeline
