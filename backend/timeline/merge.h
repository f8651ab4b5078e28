#pragma once

#include "backend/timeline/events.h"

#include <QSet>

#include <memory>
#include <queue>

namespace belfry::timeline {

/// The events of a star or of a channel.
struct SendQueue {
    /// Gives the newest, read at least that deep.
    std::function<std::shared_ptr<const EventList>(int depth)> read;
    qint64 joined = 0; ///< When the reader was added to a private channel.
};

/// Fills a timeline, newest first, with each post once. Most send queues give it few events, so each is read
/// deeper only when the merge has used up what it had.
class Merge {
public:
    Merge(const std::vector<SendQueue>& sources, const QSet<RowId>& blocked, size_t capacity);

    /// Adds what the send queues have before this event, and then the event. Give the newest first.
    void add(const TimelineEvent& pushed);
    /// Adds what the send queues have above this position.
    void addAbove(qint64 position);

    bool isFull() const { return m_entries.size() == m_capacity; }
    const std::vector<TimelineEvent>& entries() const { return m_entries; }

private:
    struct Cursor {
        const SendQueue* source;
        std::shared_ptr<const EventList> feed;
        size_t next = 0;
        int depth = 0;
    };
    /// A cursor's next event, or else its feed's horizon, which comes ahead of any event there.
    struct Head {
        qint64 position;
        RowId post;
        size_t cursor;

        auto operator<=>(const Head&) const = default;
    };

    void addAheadOf(qint64 position, RowId post);
    void queueHeadOf(size_t index);
    void keep(const TimelineEvent& event);

    const QSet<RowId>& m_blocked;
    size_t m_capacity;
    std::vector<Cursor> m_cursors;
    std::priority_queue<Head> m_heads;
    QSet<RowId> m_seen;
    std::vector<TimelineEvent> m_entries;
};

} // namespace belfry::timeline
