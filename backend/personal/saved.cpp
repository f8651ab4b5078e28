#include "backend/personal/saved.h"

#include "backend/store/links.h"

namespace belfry {
namespace {

Listing savedPosts(Reader& reader, const QString& table) {
    return {.key = "p.uuid",
            .from = table + " saved JOIN posts p ON p.id = saved.target",
            .condition = "saved.member = ? AND saved.deleted = 0",
            .values = {reader.me.id()},
            .rank = "saved.position",
            .row = "p.position"};
}

} // namespace

Outcome SetBookmark::apply(Transaction& tx, const Actor& me) const {
    setLink(tx, {Link::Bookmark, me.id(), find(tx.db, post).post}, on);
    return {};
}

Page ListBookmarks::run(Reader& reader) const {
    return savedPosts(reader, "bookmarks").fetch(reader.db, paging);
}

Outcome SetReminder::apply(Transaction& tx, const Actor& me) const {
    const Link link{Link::Reminder, me.id(), find(tx.db, post).post};
    setLink(tx, link, at.has_value());
    if (at) {
        const qint64 due = at->toMSecsSinceEpoch();
        tx.update("reminders", "due = ?", "target = ? AND member = ? AND due <> ?",
                  {due, link.target, link.member, due});
    }
    return {};
}

Page ListReminders::run(Reader& reader) const {
    Listing listing = savedPosts(reader, "reminders");
    listing.rank = "saved.due";
    listing.order = Order::Ascending;
    return listing.fetch(reader.db, paging);
}

Reminder ListReminders::item(Reader& /*reader*/, const Entry& entry) {
    return {entry.key, QDateTime::fromMSecsSinceEpoch(entry.cursor.rank, Qt::UTC)};
}

} // namespace belfry
