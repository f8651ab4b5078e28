#include "backend/inbox/inbox.h"

#include "backend/store/failure.h"

#include <numeric>

namespace belfry {
namespace {

RowId findItem(Database& db, const Actor& me, const QString& id) {
    return found(db.value<RowId>("SELECT id FROM inbox_items WHERE uuid = ? AND member = ? AND deleted = 0",
                                 {canonicalId(id), me.id()}),
                 "There is no such item in your inbox.");
}

} // namespace

int UnreadCounts::total() const {
    return std::accumulate(byType.begin(), byType.end(), 0);
}

void ReadInbox::pinToWhatWasSeen(Transaction& tx, const Actor& me) {
    if (!upTo) {
        upTo =
            tx.db.number("SELECT max(position) FROM inbox_items WHERE member = ? AND deleted = 0", {me.id()});
    }
}

Outcome ReadInbox::apply(Transaction& tx, const Actor& me) const {
    const RowId member = me.id();
    const auto read = [&](const QString& condition, Values values) {
        values.insert(values.end(), {member, upTo.value_or(std::numeric_limits<qint64>::max())});
        tx.update("inbox_items", "is_read = 1",
                  condition + " AND member = ? AND deleted = 0 AND is_read = 0 AND +position <= ?", values);
    };
    std::visit(Overloaded{
                   [&](const Items& items) {
                       // An item may have been withdrawn since it was shown; the others are read all the
                       // same.
                       for (const QString& id : items.value) {
                           read("uuid = ?", {canonicalId(id)});
                       }
                   },
                   [&](const OfType& type) { read("type = ?", {nameOf(type.value)}); },
                   [&](const PostId& post) { read("post = ?", {find(tx.db, post).post}); },
                   [&](const Handle& sender) {
                       read("post IS NULL AND type = 'message' AND actor = ?", {find(tx.db, sender)});
                   },
                   [&](const All& all) {
                       if (!all.value) {
                           throw Failure(Error::Invalid, "“all” can only be true.");
                       }
                       read("1 = 1", {});
                   },
               },
               which);
    return {};
}

Outcome DeleteInboxItem::apply(Transaction& tx, const Actor& me) const {
    tx.update("inbox_items", "deleted = 1", "id = ?", {findItem(tx.db, me, item)});
    return {};
}

UnreadCounts CountUnread::run(Reader& reader) {
    UnreadCounts counts;
    reader.db.each("SELECT type, unread FROM unread_counts WHERE member = ?", {reader.me.id()},
                   [&](Row& row) {
                       QString type;
                       row.into(type);
                       row.into(counts.byType.at(size_t(inboxTypeNamed(type))));
                   });
    return counts;
}

Page ListInbox::run(Reader& reader) const {
    Listing listing{.key = "uuid",
                    .from = "inbox_items",
                    .condition = "member = ? AND deleted = 0",
                    .values = {reader.me.id()}};
    if (type) {
        listing.narrow("type = ?", {nameOf(*type)});
    }
    if (unreadOnly) {
        listing.narrow("is_read = 0");
    }
    return listing.fetch(reader.db, paging);
}

InboxItem ListInbox::item(Reader& reader, const Entry& entry) {
    const auto fill = [](Row& row, InboxItem& item) {
        QString type;
        row.into(item.id, type, item.actor.handle, item.actor.name, item.read, item.created, item.post,
                 item.reply, item.title, item.body, item.isMyPost, item.answersMe);
        item.type = inboxTypeNamed(type);
    };
    return found(reader.db.one<InboxItem>(R"(
        SELECT i.uuid, i.type, a.handle, a.name, i.is_read, i.created, p.uuid, r.uuid,
               p.title, coalesce(m.body, r.body, p.body), p.author = i.member, answered.author = i.member
        FROM inbox_items i JOIN members a ON a.id = i.actor
        LEFT JOIN posts p ON p.id = i.post
        LEFT JOIN replies r ON r.id = i.reply
        LEFT JOIN replies answered ON answered.id = r.reply_to
        LEFT JOIN messages m ON m.id = i.message
        WHERE i.id = ?)",
                                          {entry.cursor.row}, fill),
                 "There is no such item in your inbox.");
}

} // namespace belfry
