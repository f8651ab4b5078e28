#include "backend/timeline/events.h"

namespace belfry::timeline {
namespace {

constexpr auto postEvents = "SELECT position, id, author, 0, imported FROM posts WHERE ";
constexpr auto repostEvents =
    "SELECT r.position, p.id, p.author, r.member, 0 FROM reposts r JOIN posts p ON p.id = r.target WHERE ";

std::vector<TimelineEvent> readEvents(Database& db, const QString& sql, const Values& values) {
    return db.all<TimelineEvent>(sql, values, [](Row& row, TimelineEvent& event) { event = eventIn(row); });
}

EventList newest(Database& db, const QString& sql, Values values, int depth, qint64 horizon) {
    values.emplace_back(depth + 1);
    EventList feed{readEvents(db, sql + " ORDER BY 1 DESC, 2 DESC LIMIT ?", values), horizon};
    if (std::ssize(feed.events) > depth) {
        feed.horizon = feed.events.back().position;
        std::erase_if(feed.events,
                      [&](const TimelineEvent& event) { return event.position == feed.horizon; });
    }
    return feed;
}

/// `who` completes a test of a member's id. A private post reaches Home through its channel alone.
QString eventsBy(const QString& who) {
    return QString("%1 deleted = 0 AND emptied = 0 AND scope = 0 AND author %3 AND position > ? "
                   "UNION ALL %2 r.deleted = 0 AND r.member %3 AND r.position > ?")
        .arg(postEvents, repostEvents, who);
}

} // namespace

TimelineEvent eventIn(Row& row) {
    TimelineEvent event;
    row.into(event.position, event.post, event.author, event.reposter, event.imported);
    return event;
}

TimelineEvent eventOfPost(Database& db, RowId post) {
    return readEvents(db, QString(postEvents) + "id = ?", {post}).at(0);
}

TimelineEvent eventOfRepost(Database& db, RowId repost) {
    return readEvents(db, QString(repostEvents) + "r.id = ?", {repost}).at(0);
}

EventList eventsOfChannel(Database& db, RowId channel, int depth, qint64 horizon) {
    return newest(db, QString(postEvents) + "deleted = 0 AND emptied = 0 AND channel = ? AND position > ?",
                  {channel, horizon}, depth, horizon);
}

EventList eventsOfMember(Database& db, RowId member, int depth, qint64 horizon) {
    return newest(db, eventsBy("= ?"), {member, horizon, member, horizon}, depth, horizon);
}

EventList eventsPushedTo(Database& db, RowId reader, int depth, qint64 horizon) {
    const QString sources =
        "WITH sources AS (SELECT id FROM members WHERE id = ? UNION ALL "
        "SELECT target FROM member_follows WHERE member = ? AND deleted = 0 AND target NOT IN "
        "(SELECT id FROM members WHERE followers >= (SELECT star_followers FROM community))) ";
    return newest(db, sources + eventsBy("IN (SELECT id FROM sources)"), {reader, reader, horizon, horizon},
                  depth, horizon);
}

} // namespace belfry::timeline
