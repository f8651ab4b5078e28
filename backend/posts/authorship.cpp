#include "backend/posts/authorship.h"

#include "backend/core/failure.h"
#include "backend/core/field_reader.h"
#include "backend/core/json.h"
#include "backend/files/access.h"
#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"

#include <QCryptographicHash>

namespace belfry {

std::vector<Column> NewWriting::columns(Transaction& tx) const {
    return {{"uuid", id},
            {"author", author},
            {"body", checkedBody(body, limits::body, mayBeBlank || !files.isEmpty())},
            {"files", files::checkedList(tx, author, files)},
            {"edited", edited},
            {"imported", isImported},
            {"source", provenance.source},
            {"licence", provenance.licence}};
}

QString versionOf(const QString& title, const QString& body, const Attachments& files) {
    QStringList parts{title, body};
    for (const Attachment& file : files) {
        parts << file.hash << file.alt;
    }
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256)
        .first(8)
        .toHex();
}

QString versionOf(Database& db, const Writing& writing) {
    QString title;
    QString body;
    QString list;
    db.each(writing.reply ? "SELECT '', body, files FROM replies WHERE id = ?"
                          : "SELECT title, body, files FROM posts WHERE id = ?",
            {writing.reply.value_or(writing.post)}, [&](Row& row) { row.into(title, body, list); });
    return versionOf(title, body, files::fromText(list));
}

void BaseVersion::requireSeen(const QString& replaced, const QString& written) const {
    if (version && replaced != version && replaced != written && !earlier.contains(replaced)) {
        throw Failure(Error::Conflict,
                      Reason::coded("edit_conflict", "This was edited elsewhere after you began your edit."));
    }
}

void editBody(Transaction& tx, const Actor& me, const Writing& writing, const QString& body,
              const std::optional<Attachments>& files, bool mayBeBlank) {
    if (writing.author != me.id()) {
        throw Failure(Error::Forbidden, Reason::coded("only_author_edits", "Only its author can edit this."));
    }
    refuseFor(whyNotReply(tx.db, me.id(), writing.post));
    const QString table = writing.reply ? "replies" : "posts";
    const RowId id = writing.reply.value_or(writing.post);
    QString before;
    QString list;
    tx.db.each("SELECT body, files FROM " + table + " WHERE id = ?", {id},
               [&](Row& row) { row.into(before, list); });
    if (files) {
        list = files::checkedList(tx, writing.author, *files);
    }
    tx.update(table, "body = ?, files = ?, edited = ?", "id = ?",
              {checkedBody(body, limits::body, mayBeBlank || !list.isEmpty()), list, tx.now, id});
    inbox::notifyOfEdit(tx, writing, before, body);
}

void noteDeletionByStaff(Transaction& tx, const Actor& me, const Writing& writing) {
    if (!staff::includes(tx.db, me.id())) {
        throw Failure(Error::Forbidden,
                      Reason::coded("only_author_or_staff_deletes",
                                    "Only its author, a moderator or the admin can delete this."));
    }
    staff::AuditAction action{writing.reply ? "reply.delete" : "post.delete"};
    action.scope = writing.scope;
    tx.db.each(
        QString(
            "SELECT w.uuid, 'by @' || m.handle FROM %1 w JOIN members m ON m.id = w.author WHERE w.id = ?")
            .arg(writing.reply ? "replies" : "posts"),
        {writing.reply.value_or(writing.post)}, [&](Row& row) { row.into(action.subject, action.detail); });
    staff::logAction(tx, me, action);
}

void BaseVersion::prepareForOutbox(Database& db, const QString& present, const QString& subject) {
    version = version.value_or(present);

    // Any of this device's earlier edits may yet be refused or cancelled, and this one must not conflict for
    // that.
    constexpr qsizetype mostEarlier = 50;
    const auto json = db.value<QByteArray>(
        "SELECT command FROM outbox WHERE subject = ? AND +state = 'pending' ORDER BY id DESC LIMIT 1",
        {subject});
    const Result<BaseVersion> before =
        attempt([&] { return FieldReader(parseJsonObject(json.value_or("{}"))).read<BaseVersion>(); });
    if (before && before->version) {
        earlier = before->earlier + QStringList{before->version.value_or("")};
        earlier.removeDuplicates();
        if (earlier.size() > mostEarlier) {
            earlier.removeAt(1);
        }
    }
}

} // namespace belfry
