#include "backend/recovery/notifications.h"
#include "backend/messages/messages.h"

#include "backend/inbox/facts.h"
#include "backend/inbox/notify.h"
#include "backend/members/facts.h"
#include "backend/messages/facts.h"
#include "backend/posts/facts.h"

#include <QScopedValueRollback>

namespace belfry::recovery {
namespace {

/// A kind of relation that its target's owner is told of. The texts are SQL over its row.
struct NotifyingRelation {
    const FactKind& kind;
    InboxType type;
    const char* owner;
    const char* post;
    const char* reply;
};

const auto notifyingRelations = std::to_array<NotifyingRelation>({
    {kinds::postLike, InboxType::Like, "(SELECT author FROM posts WHERE id = target)", "target", "NULL"},
    {kinds::repost, InboxType::Repost, "(SELECT author FROM posts WHERE id = target)", "target", "NULL"},
    {kinds::replyLike, InboxType::Like, "(SELECT author FROM replies WHERE id = target)",
     "(SELECT post FROM replies WHERE id = target)", "target"},
    {kinds::memberFollow, InboxType::Follow, "target", "NULL", "NULL"},
});

/// The condition for the items of one member that tell of one event.
struct DuplicateItems {
    DuplicateItems(RowId member, const inbox::Notification& event) : values{member, event.actor} {
        const bool isAddress = event.type == InboxType::Mention || event.type == InboxType::Reply;
        condition += isAddress ? "type IN ('mention', 'reply')" : "type = '" + nameOf(event.type) + '\'';
        for (const auto& [column, id] : {std::pair{" AND post", event.post},
                                         {" AND reply", event.reply},
                                         {" AND message", event.message}}) {
            condition += QString(column) + (id ? " = ?" : " IS NULL");
            if (id) {
                values.emplace_back(id);
            }
        }
    }

    qint64 newestStamp(Database& db) const {
        return db.number("SELECT max(stamp) FROM inbox_items WHERE " + condition, values);
    }

    QString condition = inbox::itemsOf() + " AND actor = ? AND ";
    Values values;
};

/// Makes the relation's item agree with it, unless the item is the newer of the two.
void matchRelation(Transaction& tx, const NotifyingRelation& relation, const QString& condition,
                   const Values& values) {
    RowId owner = 0;
    inbox::Notification event{relation.type, 0};
    bool isOff = false;
    qint64 stamp = 0;
    tx.db.each(QString("SELECT %1, member, %2, %3, deleted, stamp FROM %4 WHERE %5")
                   .arg(relation.owner, relation.post, relation.reply, relation.kind.table, condition),
               values,
               [&](Row& row) { row.into(owner, event.actor, event.post, event.reply, isOff, stamp); });
    const qint64 notifiedAt = owner == 0 ? 0 : DuplicateItems(owner, event).newestStamp(tx.db);
    const QScopedValueRollback then(tx.stamp, std::max(stamp - 1, notifiedAt));
    if (isOff) {
        inbox::withdraw(tx, owner, event);
    } else if (notifiedAt < stamp - 1) {
        inbox::notify(tx, owner, event);
    }
}

void deleteDuplicates(Transaction& tx, RowId item) {
    RowId member = 0;
    QString type;
    inbox::Notification event{};
    tx.db.each(
        "SELECT member, type, actor, post, reply, message FROM inbox_items WHERE id = ?", {item},
        [&](Row& row) { row.into(member, type, event.actor, event.post, event.reply, event.message); });
    event.type = inboxTypeNamed(type);
    if (event.type == InboxType::Report) {
        return;
    }
    DuplicateItems duplicates(member, event);
    const RowId newest = tx.db.number("SELECT id FROM inbox_items WHERE " + duplicates.condition +
                                          " ORDER BY stamp DESC, uuid LIMIT 1",
                                      duplicates.values);
    duplicates.values.emplace_back(newest);
    tx.update("inbox_items", "deleted = 1, stamp = stamp - 1",
              duplicates.condition + " AND id <> ? AND deleted = 0", duplicates.values);
    for (const NotifyingRelation& relation : notifyingRelations) {
        if (relation.type == event.type && (relation.kind == kinds::replyLike) == event.reply.has_value()) {
            matchRelation(tx, relation, "target = ? AND member = ? AND deleted = 1",
                          {event.reply.value_or(event.post.value_or(member)), event.actor});
        }
    }
}

void notifyOfWritingAgain(Transaction& tx, const ReturnedFact& returned) {
    const bool isReply = *returned.kind == kinds::reply;
    Writing writing;
    QString body;
    std::optional<RowId> threadAuthor;
    std::optional<RowId> answered;
    tx.db.each(
        isReply
            ? "SELECT w.post, w.id, w.author, w.body, p.author, a.author FROM replies w "
              "JOIN posts p ON p.id = w.post LEFT JOIN replies a ON a.id = w.reply_to "
              "WHERE w.id = ? AND w.deleted + w.imported = 0"
            : "SELECT w.id, NULL, w.author, w.body, NULL, q.author FROM posts w "
              "LEFT JOIN posts q ON q.uuid = w.quotes WHERE w.id = ? AND w.deleted + w.emptied + w.imported = 0",
        {returned.row}, [&](Row& row) {
            row.into(writing.post, writing.reply, writing.author, body, threadAuthor, answered);
        });
    if (writing.post == 0) {
        return;
    }
    const QJsonObject& before = returned.before.fact;
    const bool wasKnown = !before["deleted"].toBool() && !areUnrelated(before, returned.after.fact);
    const QScopedValueRollback then(
        tx.stamp, returned.after.stamps.at(wasKnown ? stampIndex(*returned.kind, "text_stamp") : 0) - 1);
    if (wasKnown) {
        inbox::notifyOfEdit(tx, writing, before["body"].toString(), body);
    } else if (threadAuthor) {
        inbox::notifyOfReply(tx, writing, body, {*threadAuthor, answered.value_or(*threadAuthor)});
    } else {
        inbox::notifyOfPost(tx, writing, body, answered);
    }
}

void notifyOfMessageAgain(Transaction& tx, const ReturnedFact& returned) {
    if (!returned.after.fact["deleted"].toBool() && areUnrelated(returned.before.fact, returned.after.fact)) {
        const QScopedValueRollback then(tx.stamp, returned.after.stamps.front() - 1);
        notifyOfMessage(tx, returned.row);
    }
}

} // namespace

void notifyAgain(Transaction& tx, const ReturnedFact& returned) {
    const FactKind& kind = *returned.kind;
    if (const auto* relation = std::ranges::find_if(
            notifyingRelations, [&](const NotifyingRelation& one) { return one.kind == kind; });
        relation != notifyingRelations.end()) {
        matchRelation(tx, *relation, "id = ?", {returned.row});
    } else if (kind == kinds::post || kind == kinds::reply) {
        notifyOfWritingAgain(tx, returned);
    } else if (kind == kinds::message) {
        notifyOfMessageAgain(tx, returned);
    } else if (kind == kinds::inboxItem) {
        deleteDuplicates(tx, returned.row);
    }
}

} // namespace belfry::recovery
