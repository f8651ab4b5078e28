#include "backend/timeline/home.h"

#include "backend/timeline/timelines.h"

namespace belfry {
namespace {

using timeline::TimelineEvent;

Cursor cursorOf(const TimelineEvent& event) {
    return {event.position, event.post};
}

qint64 markerOf(Database& db, RowId member) {
    return db.number("SELECT seen FROM markers WHERE member = ?", {member});
}

/// Whether the event counts as new while it is above the member's marker.
bool isNewsTo(RowId member, const TimelineEvent& event) {
    return !event.imported && event.actor() != member;
}

std::optional<qint64> newestFresh(Transaction& tx, RowId member, std::optional<qint64> upTo) {
    Timelines uncached(markerOf(tx.db, member)); // what this transaction sees may yet be rolled back
    for (const TimelineEvent& event : uncached.of(tx.db, member)) {
        if (isNewsTo(member, event) && (!upTo || event.position <= *upTo)) {
            return event.position;
        }
    }
    return {};
}

std::vector<TimelineEvent> homeOf(Reader& reader) {
    return reader.cache.get(
        reader.me.id(), {}, [&] { return reader.timelines.of(reader.db, reader.me.id()); },
        QueryCache::TimelinesChange);
}

Entry entryFor(Reader& reader, const TimelineEvent& event) {
    const auto read = [&] {
        Entry entry{.cursor = cursorOf(event)};
        reader.db.each("SELECT uuid, (SELECT handle FROM members WHERE id = ?) FROM posts WHERE id = ?",
                       {event.reposter, event.post},
                       [&](Row& row) { row.into(entry.key, entry.repostedBy); });
        return entry;
    };
    return reader.cache.get(reader.me.id(), QString::number(event.post), read, QueryCache::TimelinesChange);
}

} // namespace

Page ListTimeline::run(Reader& reader) const {
    Page page;
    for (const TimelineEvent& event : homeOf(reader)) {
        if (paging.after && !page.comesAfter(cursorOf(event), *paging.after)) {
            continue;
        }
        if (std::ssize(page.entries) == paging.limit) {
            page.hasMore = true;
            break;
        }
        page.entries.push_back(entryFor(reader, event));
    }
    return page;
}

TimelineCounts CountTimeline::run(Reader& reader) {
    const std::vector<TimelineEvent> entries = homeOf(reader);
    const RowId me = reader.me.id();
    const qint64 marker = markerOf(reader.db, me);
    const auto isFresh = [&](const TimelineEvent& event) {
        return event.position > marker && isNewsTo(me, event);
    };
    return {.total = int(entries.size()), .fresh = int(std::ranges::count_if(entries, isFresh))};
}

void MarkTimeline::prepareForOutbox(Transaction& tx, const Actor& me) {
    upTo = newestFresh(tx, me.id(), upTo).value_or(0);
}

CommandResult MarkTimeline::apply(Transaction& tx, const Actor& me) const {
    if (const auto seen = newestFresh(tx, me.id(), upTo)) {
        tx.update("markers", "seen = ?", "member = ?", {*seen, me.id()});
    }
    return {};
}

} // namespace belfry
