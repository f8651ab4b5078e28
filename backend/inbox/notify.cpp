#include "backend/inbox/notify.h"
#include "backend/facts/scope.h"
#include "backend/inbox/facts.h"

#include "backend/inbox/fan_out.h"
#include "backend/inbox/silence.h"
#include "backend/text/markdown.h"

#include <QSet>

namespace belfry::inbox {
namespace {

constexpr size_t mostMentions = 20;

std::vector<RowId> mentionedMembers(Database& db, const QString& body) {
    std::vector<RowId> members;
    for (const QString& handle : text::mentions(body)) {
        if (const auto member = lookUp(db, Handle{handle})) {
            members.push_back(*member);
        }
        if (members.size() == mostMentions) {
            break;
        }
    }
    return members;
}

bool reachesEveryone(Database& db, RowId author, const QString& body) {
    return mentionsEveryone(body) &&
           db.exists("SELECT 1 FROM members WHERE id = ? AND role <> 'member'", {author});
}

/// Matches a member's items about exactly this post or reply, or about neither.
struct ItemsAbout {
    ItemsAbout(RowId member, const Notification& event, const QString& whose = QStringLiteral("= ?"))
        : condition(itemsOf(whose)), values{member} {
        for (const auto& [column, id] : {std::pair{" AND post", event.post}, {" AND reply", event.reply}}) {
            condition += QString(column) + (id ? " = ?" : " IS NULL");
            if (id) {
                values.emplace_back(id);
            }
        }
    }

    QString condition;
    Values values;
};

Columns itemFor(RowId member, const Notification& event, const Moment& moment) {
    return {{"uuid", event.id.isEmpty() ? newId() : event.id},
            {"member", member},
            {"type", nameOf(event.type)},
            {"actor", event.actor},
            {"post", event.post},
            {"reply", event.reply},
            {"message", event.message},
            {"position", moment.position},
            {"created", moment.created}};
}

void markDeleted(Transaction& tx, const QString& condition, const Values& values) {
    tx.update("inbox_items", "deleted = 1", "deleted = 0 AND " + condition, values);
}

/// Doing a thing again brings back the item that it gave, which keeps its read mark and makes no popup.
bool bringBack(Transaction& tx, RowId member, const Notification& event) {
    if (!QList{InboxType::Like, InboxType::Repost, InboxType::Follow}.contains(event.type)) {
        return false;
    }
    ItemsAbout items(member, event);
    items.values.insert(items.values.end(), {event.actor, nameOf(event.type)});
    const QString same =
        "SELECT id FROM inbox_items WHERE " + items.condition + " AND actor = ? AND type = ?";
    // Mostly there is none, and sorting takes longer than finding that out.
    const auto earlier =
        tx.db.exists(same, items.values)
            ? tx.db.value<RowId>(same + " ORDER BY stamp DESC, +position DESC LIMIT 1", items.values)
            : std::nullopt;
    if (earlier) {
        const Moment moment = tx.nextMoment();
        tx.update("inbox_items", "deleted = 0, position = ?, created = ?", "id = ?",
                  {moment.position, moment.created, earlier});
    }
    return earlier.has_value();
}

} // namespace

QString itemsOf(const QString& test, const QString& alias) {
    // Naming both values lets SQLite seek in the indexes that have `is_read` ahead of other columns.
    return QString("%1.member %2 AND %1.is_read IN (0, 1)").arg(alias, test);
}

void notify(Transaction& tx, RowId member, const Notification& event) {
    if (tx.isReplica() || member == event.actor || isSilenced(tx.db, member, event) ||
        bringBack(tx, member, event)) {
        return;
    }
    tx.insert("inbox_items", itemFor(member, event, tx.nextMoment()));
}

QString getsNewItemSql(const QString& actor, const QString& reply) {
    return QString("NOT %1 AND NOT EXISTS (SELECT 1 FROM inbox_items WHERE post = p.id AND %2 "
                   "AND reply IS NOT DISTINCT FROM %3 AND actor = %4)")
        .arg(mayBeSilencedSql(actor), itemsOf("= m.id"), reply, actor);
}

void addNewItems(Transaction& tx, const std::vector<AddressedNotification>& notifications) {
    std::vector<Columns> items;
    for (const auto& [member, event] : notifications) {
        if (member != event.actor) {
            items.push_back(itemFor(member, event, tx.nextMoment()));
        }
    }
    tx.insertAll("inbox_items", std::move(items));
}

void notifyNewcomers(Transaction& tx, const std::vector<RowId>& members, const Selection& picking,
                     const Notification& event) {
    if (members.empty()) {
        return;
    }
    QSet<RowId> spared = silencedAmong(tx.db, picking, event);
    spared << event.actor;
    ItemsAbout told(members.front(), event, ">= ?");
    told.values.emplace_back(members.back());
    for (const RowId member : tx.db.column<RowId>(
             "SELECT member FROM inbox_items WHERE " + told.condition + " AND member <= ?", told.values)) {
        spared << member;
    }
    std::vector<Columns> items;
    for (const RowId member : members) {
        if (!spared.contains(member)) {
            items.push_back(itemFor(member, event, tx.nextMoment()));
        }
    }
    tx.insertAll("inbox_items", std::move(items));
}

bool wasEverNotified(Database& db, RowId member, const Writing& writing) {
    const ItemsAbout items(member, Notification::about(writing, InboxType::Post, writing.author));
    return db.exists("SELECT 1 FROM inbox_items WHERE " + items.condition, items.values);
}

bool mentionsEveryone(const QString& body) {
    return body.contains(everyoneHandle, Qt::CaseInsensitive) &&
           text::mentions(body).contains(everyoneHandle);
}

void notifyOfPost(Transaction& tx, const Writing& post, const QString& body,
                  std::optional<RowId> quotedAuthor) {
    for (const RowId member : mentionedMembers(tx.db, body)) {
        notify(tx, member, Notification::about(post, InboxType::Mention, post.author));
    }
    if (reachesEveryone(tx.db, post.author, body)) {
        notifyEveryone(tx, post);
        return;
    }
    if (quotedAuthor && !wasEverNotified(tx.db, *quotedAuthor, post)) {
        notify(tx, *quotedAuthor, Notification::about(post, InboxType::Repost, post.author));
    }
    notifyAudience(tx, post);
}

void notifyOfReply(Transaction& tx, const Writing& reply, const QString& body,
                   const std::vector<RowId>& answered) {
    QSet<RowId> told;
    const auto notifyOnce = [&](const std::vector<RowId>& members, InboxType type) {
        for (const RowId member : members) {
            if (!told.contains(member)) {
                told << member;
                notify(tx, member, Notification::about(reply, type, reply.author));
            }
        }
    };
    notifyOnce(mentionedMembers(tx.db, body), InboxType::Mention);
    if (reachesEveryone(tx.db, reply.author, body)) {
        notifyEveryone(tx, reply);
        return;
    }
    notifyOnce(answered, InboxType::Reply);
    notifyAudience(tx, reply);
}

void notifyOfEdit(Transaction& tx, const Writing& writing, const QString& before, const QString& after) {
    const Notification mention = Notification::about(writing, InboxType::Mention, writing.author);
    const std::vector<RowId> earlier = mentionedMembers(tx.db, before);
    for (const RowId member : mentionedMembers(tx.db, after)) {
        const ItemsAbout items(member, mention);
        if (std::ranges::count(earlier, member) == 0 &&
            !tx.db.exists(
                "SELECT 1 FROM inbox_items WHERE deleted = 0 AND type IN ('mention', 'reply') AND " +
                    items.condition,
                items.values)) {
            notify(tx, member, mention);
        }
    }
    if (reachesEveryone(tx.db, writing.author, after) && !mentionsEveryone(before)) {
        notifyEveryone(tx, writing);
    }
}

void withdraw(Transaction& tx, RowId member, const Notification& event) {
    ItemsAbout items(member, event);
    items.values.insert(items.values.end(), {event.actor, nameOf(event.type)});
    markDeleted(tx, items.condition + " AND actor = ? AND type = ?", items.values);
}

void withdrawAllFrom(Transaction& tx, RowId member, RowId actor) {
    markDeleted(tx, itemsOf() + " AND actor = ?", {member, actor});
}

void withdrawReports(Transaction& tx, RowId member) {
    markDeleted(tx, itemsOf() + " AND type = 'report'", {member});
}

void withdrawUnreadable(Transaction& tx, const Selection& items) {
    markDeleted(
        tx, items.condition + " AND NOT " + visibleSql(kinds::inboxItem, "inbox_items", "inbox_items.member"),
        items.values);
}

} // namespace belfry::inbox
