#include "backend/timeline/merge.h"

namespace belfry::timeline {
namespace {

constexpr int firstDepth = 10;
constexpr RowId lastPost = std::numeric_limits<RowId>::max();

} // namespace

Merge::Merge(const std::vector<SendQueue>& sources, const QSet<RowId>& blocked, size_t capacity)
    : m_blocked(blocked), m_capacity(capacity) {
    m_seen.reserve(qsizetype(capacity));
    m_entries.reserve(capacity);
    m_cursors.reserve(sources.size());
    for (const SendQueue& source : sources) {
        m_cursors.push_back({.source = &source, .feed = source.read(firstDepth), .depth = firstDepth});
        queueHeadOf(m_cursors.size() - 1);
    }
}

void Merge::add(const TimelineEvent& pushed) {
    addAheadOf(pushed.position, pushed.post);
    keep(pushed);
}

void Merge::addAbove(qint64 position) {
    addAheadOf(position, lastPost);
}

void Merge::addAheadOf(qint64 position, RowId post) {
    while (!isFull() && !m_heads.empty() &&
           std::pair(m_heads.top().position, m_heads.top().post) > std::pair(position, post)) {
        const size_t index = m_heads.top().cursor;
        m_heads.pop();
        if (Cursor& cursor = m_cursors[index]; cursor.next < cursor.feed->events.size()) {
            TimelineEvent event = cursor.feed->events[cursor.next++];
            event.imported |= event.position < cursor.source->joined; // like history, it is not new to them
            keep(event);
        } else {
            cursor.depth = 4 * std::max(cursor.depth, int(cursor.next));
            cursor.feed = cursor.source->read(cursor.depth);
        }
        queueHeadOf(index);
    }
}

void Merge::queueHeadOf(size_t index) {
    const Cursor& cursor = m_cursors[index];
    if (const std::vector<TimelineEvent>& events = cursor.feed->events; cursor.next < events.size()) {
        m_heads.push({events[cursor.next].position, events[cursor.next].post, index});
    } else {
        m_heads.push({cursor.feed->horizon, lastPost, index});
    }
}

void Merge::keep(const TimelineEvent& event) {
    if (!isFull() && !m_blocked.contains(event.author) && !m_seen.contains(event.post)) {
        m_seen << event.post;
        m_entries.push_back(event);
    }
}

} // namespace belfry::timeline
