#include "backend/moderation/reports.h"
#include "backend/facts/cascade.h"
#include "backend/facts/scope.h"
#include "backend/messages/facts.h"
#include "backend/posts/deletion.h"
#include "backend/posts/facts.h"
#include <QUuid>

#include "backend/inbox/notify.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"
#include "backend/text/markdown.h"

namespace belfry {
namespace {

const Limit reasonLimit{Reason::coded("reason_field", "reason"), 1000};
constexpr int reportExcerpt = 200;

const QString reportedTexts = R"(
    FROM reports o LEFT JOIN posts p ON p.id = o.post LEFT JOIN replies r ON r.id = o.reply
    LEFT JOIN messages m ON m.id = o.message
    JOIN members reporter ON reporter.id = o.reporter
    JOIN members author ON author.id = coalesce(m.author, r.author, p.author))";
const QString isOpen = "coalesce(m.deleted, p.deleted + coalesce(r.deleted, p.emptied)) = 0";
/// The open reports that the member in both `?` may see.
const QString queueOf = reportedTexts + " WHERE " + isOpen +
                        " AND (author.id <> ? OR (SELECT role FROM members WHERE id = ?) = 'admin')";

/// An inbox item cannot lead the staff to a private text, so it is known by an id that follows from the
/// report's.
QString itemIdFor(Database& db, const QString& report, RowId member) {
    return QUuid::createUuidV5(
               QUuid(report),
               db.value<QString>("SELECT uuid FROM members WHERE id = ?", {member}).value_or(""))
        .toString(QUuid::WithoutBraces);
}

void closeReport(Transaction& tx, const QString& report) {
    inbox::Notification told{InboxType::Report, 0};
    tx.db.each("SELECT reporter, post, reply FROM reports WHERE uuid = ?", {report},
               [&](Row& row) { row.into(told.actor, told.post, told.reply); });
    for (const RowId member : tx.db.column<RowId>("SELECT id FROM members WHERE role <> 'member'")) {
        if (told.post) {
            inbox::withdraw(tx, member, told);
        }
        tx.update("inbox_items", "deleted = 1", "uuid = ? AND deleted = 0",
                  {itemIdFor(tx.db, report, member)});
    }
    tx.db.execute("DELETE FROM reports WHERE uuid = ?", {report});
}

} // namespace

CommandResult CreateReport::apply(Transaction& tx, const Actor& me) const {
    std::optional<RowId> message;
    const Writing writing =
        std::visit(Overloaded{[&](const MessageId& id) {
                                  message = find(tx.db, me, id);
                                  return Writing{.author = tx.db.number(
                                                     "SELECT author FROM messages WHERE id = ?", {message})};
                              },
                              [&](const auto& id) { return findWithText(tx.db, me, id); }},
                   target);
    const QString text = checked(reason, reasonLimit).trimmed();
    if (writing.author == me.id()) {
        throw Failure(Error::Invalid,
                      Reason::coded("own_writing", "You wrote this, so you can edit or delete it yourself."));
    }
    if (tx.isReplica() ||
        tx.db.execute(
            "UPDATE reports SET reason = ? WHERE coalesce(post, 0) = ? AND coalesce(reply, 0) = ? AND coalesce(message, 0) = ? AND reporter = ?",
            {text, writing.post, writing.reply.value_or(0), message.value_or(0), me.id()}) > 0) {
        return {};
    }
    const QString id = newId();
    tx.db.execute(
        "INSERT INTO reports (uuid, created, reporter, post, reply, message, reason) VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?)",
        {id, tx.now, me.id(), writing.post, writing.reply, message, text});
    for (const RowId member :
         tx.db.column<RowId>("SELECT id FROM members WHERE role <> 'member' AND (id <> ? OR role = 'admin')",
                             {writing.author})) {
        const bool canOpen = !message && Memberships(tx.db, member).include({.channel = writing.scope});
        inbox::notify(tx, member,
                      canOpen ? inbox::Notification::about(writing, InboxType::Report, me.id())
                              : inbox::Notification{.type = InboxType::Report,
                                                    .actor = me.id(),
                                                    .id = itemIdFor(tx.db, id, member)});
    }
    return {};
}

std::vector<Report> ListReports::apply(Transaction& tx, const Actor& me) {
    requirePermission(tx.db, me, Permission::Staff);
    // The items about a private text do not go with it, since they do not name it.
    for (const QString& report : tx.db.column<QString>(
             "SELECT o.uuid " + reportedTexts + " WHERE coalesce(p.scope, 1) <> 0 AND NOT " + isOpen)) {
        closeReport(tx, report);
    }
    return tx.db.all<Report>(
        "SELECT o.uuid, o.created, reporter.handle, o.reason, p.uuid, r.uuid, author.handle, coalesce(m.body, r.body, p.body), "
        "m.id IS NULL AND " +
            holdsChannel("p.scope") + queueOf + " ORDER BY o.id LIMIT 100",
        Values(3, me.id()), [](Row& row, Report& it) {
            QString body;
            bool canOpen = false;
            row.into(it.id, it.created, it.reporter, it.reason, it.post, it.reply, it.author, body, canOpen);
            it.excerpt = text::firstCharacters(text::plainText(body), reportExcerpt);
            if (!canOpen) {
                it.text = body;
                it.post.clear();
                it.reply.clear();
            }
        });
}

CommandResult DismissReport::apply(Transaction& tx, const Actor& me) const {
    requirePermission(tx.db, me, Permission::Staff);
    Writing writing;
    std::optional<RowId> message;
    QString subject;
    tx.db.each("SELECT o.post, o.reply, p.scope, o.message, coalesce(m.uuid, r.uuid, p.uuid) " + queueOf +
                   " AND o.uuid = ?",
               {me.id(), me.id(), canonicalId(report)},
               [&](Row& row) { row.into(writing.post, writing.reply, writing.scope, message, subject); });
    if (subject.isEmpty()) {
        throw Failure(
            Error::NotFound,
            Reason::coded("no_such_report", "There is no such report. It may have been dealt with."));
    }
    closeReport(tx, canonicalId(report));
    if (deletes && (message || writing.reply)) {
        deleteFacts(tx, message ? kinds::message : kinds::reply,
                    Selection::only(message.value_or(writing.reply.value_or(0))));
    } else if (deletes) {
        deleteThreads(tx, Selection::only(writing.post), DeletedBy::Staff);
    }
    const bool isPublic = !message && writing.scope == 0;
    staff::logAction(tx, me, {name, isPublic ? subject : canonicalId(report), deletes ? "delete" : ""});
    return {};
}

} // namespace belfry
