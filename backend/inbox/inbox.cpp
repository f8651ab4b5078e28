#include "backend/inbox/inbox.h"

#include "backend/core/failure.h"
#include "backend/inbox/notify.h"
#include "backend/requests/namesakes.h"

#include <numeric>
#include <ranges>

namespace belfry {
namespace {

/// Whether the item `other` is in the group of `i`. The plus keeps SQLite from walking the whole inbox.
const QString sameGroup =
    "i.type IN ('like', 'repost') AND other.post = i.post AND other.reply IS NOT DISTINCT FROM i.reply "
    "AND other.type = i.type AND +other.deleted = 0 AND " +
    inbox::itemsOf("= i.member", "other");

/// The index has the unread items and the read ones apart, each in order. Both engines merge the two.
constexpr auto bothHalves =
    "(SELECT * FROM inbox_items WHERE is_read = 0 UNION ALL SELECT * FROM inbox_items WHERE is_read = 1) i";

RowId findItem(Database& db, const Actor& me, const QString& id) {
    return found(db.value<RowId>("SELECT id FROM inbox_items WHERE uuid = ? AND member = ? AND deleted = 0",
                                 {canonicalId(id), me.id()}),
                 Reason::coded("no_such_inbox_item", "There is no such item in your inbox."));
}

} // namespace

int UnreadCounts::total() const {
    return std::accumulate(byType.begin(), byType.end(), 0);
}

void ReadInbox::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (!upTo) {
        upTo = tx.db.number(
            "SELECT max(position) FROM (SELECT max(position) AS position FROM inbox_items WHERE member = ? AND deleted = 0 AND is_read = 0 "
            "UNION ALL SELECT max(position) FROM inbox_items WHERE member = ? AND deleted = 0 AND is_read = 1) AS newest",
            {me.id(), me.id()});
    }
}

CommandResult ReadInbox::apply(Transaction& tx, const Actor& me) const {
    const RowId member = me.id();
    const auto read = [&](const QString& condition, Values values) {
        values.insert(values.end(), {member, upTo.value_or(std::numeric_limits<qint64>::max())});
        tx.update("inbox_items", "is_read = 1",
                  condition + " AND member = ? AND deleted = 0 AND is_read = 0 AND +position <= ?", values);
    };
    const auto readMessages = [&](const Correspondent& conversation) {
        read(itemsOfConversation, {conversation.member, conversation.group});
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
                   [&](const PostId& post) { read("post = ?", {find(tx.db, me, post).post}); },
                   [&](const Handle& sender) { readMessages({.member = find(tx.db, sender)}); },
                   [&](const ConversationId& conversation) { readMessages(find(tx.db, me, conversation)); },
                   [&](const All& all) {
                       if (!all.value) {
                           throw Failure(Error::Invalid,
                                         Reason::coded("all_must_be_true", "“all” can only be true."));
                       }
                       read("1 = 1", {});
                   },
               },
               which);
    return {};
}

CommandResult UnreadInbox::apply(Transaction& tx, const Actor& me) const {
    tx.update("inbox_items", "is_read = 0", "id = ? AND is_read = 1", {findItem(tx.db, me, item)});
    return {};
}

CommandResult DeleteInboxItem::apply(Transaction& tx, const Actor& me) const {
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
                    .from = unreadOnly ? "inbox_items i" : bothHalves,
                    .condition = "member = ? AND deleted = 0",
                    .values = {reader.me.id()}};
    if (type) {
        listing.narrow("type = ?", {nameOf(*type)});
    }
    if (unreadOnly) {
        listing.narrow("is_read = 0");
    }
    if (grouped) {
        listing.narrow(
            QString("NOT EXISTS (SELECT 1 FROM inbox_items other WHERE %1 AND other.position > i.position%2)")
                .arg(sameGroup, unreadOnly ? " AND other.is_read = 0" : ""));
    }
    return listing.fetch(reader.db, paging);
}

InboxItem ListInbox::item(Reader& reader, const Entry& entry) {
    const auto fill = [](Row& row, InboxItem& item) {
        QString type;
        row.into(item.id, type, item.actor.handle, item.actor.name, item.read, item.created, item.post,
                 item.reply, item.title, item.body, item.channel, item.isMyPost, item.answersMe, item.group,
                 item.groupName);
        item.type = inboxTypeNamed(type);
    };
    InboxItem item = found(reader.db.one<InboxItem>(R"(
        SELECT i.uuid, i.type, a.handle, a.name, i.is_read, i.created, p.uuid, r.uuid,
               p.title, coalesce(m.body, r.body, p.body), c.name, p.author = i.member, answered.author = i.member,
               g.uuid, g.name
        FROM inbox_items i JOIN members a ON a.id = i.actor
        LEFT JOIN posts p ON p.id = i.post
        LEFT JOIN channels c ON c.id = p.channel
        LEFT JOIN replies r ON r.id = i.reply
        LEFT JOIN replies answered ON answered.id = r.reply_to
        LEFT JOIN messages m ON m.id = i.message
        LEFT JOIN conversations g ON g.id = m.conversation
        WHERE i.id = ?)",
                                                    {entry.cursor.row}, fill),
                           Reason::coded("no_such_inbox_item", "There is no such item in your inbox."));
    item.actor.name = distinctName(reader, item.actor);
    return item;
}

InboxGroup InboxGroup::of(Reader& reader, const Entry& entry) {
    static const QString sql = "SELECT other.uuid, other.actor, other.is_read FROM inbox_items i "
                               "JOIN inbox_items other ON other.id = i.id OR (" +
                               sameGroup + ") WHERE i.id = ? ORDER BY other.position DESC";
    InboxGroup group;
    std::vector<RowId> actors;
    reader.db.each(sql, {entry.cursor.row}, [&](Row& row) {
        bool isRead = false;
        row.into(group.items.emplaceBack(), actors.emplace_back(), isRead);
        group.unread += isRead ? 0 : 1;
    });
    for (const RowId actor : actors | std::views::take(actors.size() > 1 ? 2 : 0)) {
        Person person;
        reader.db.each(QStringLiteral("SELECT handle, name FROM members WHERE id = ?"), {actor},
                       [&](Row& row) { row.into(person.handle, person.name); });
        group.names << distinctName(reader, person);
    }
    return group;
}

} // namespace belfry
