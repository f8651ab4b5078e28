#include "backend/social/authorship.h"

#include "backend/inbox/telling.h"
#include "backend/social/members.h"
#include "backend/social/text_limits.h"
#include "backend/store/failure.h"

namespace belfry {

std::vector<Column> NewWriting::columns() const {
    return {{"uuid", id},
            {"author", author},
            {"body", checkedNotBlank(body, limits::body)},
            {"edited", edited},
            {"imported", isImported()},
            {"source", provenance.source},
            {"licence", provenance.licence}};
}

void editBody(Transaction& tx, const Actor& me, const Writing& writing, const QString& body) {
    if (writing.author != me.id()) {
        throw Failure(Error::Forbidden, "Only its author can edit this.");
    }
    const QString table = writing.reply ? "replies" : "posts";
    const RowId id = writing.reply.value_or(writing.post);
    const QString before =
        tx.db.value<QString>("SELECT body FROM " + table + " WHERE id = ?", {id}).value_or("");
    tx.update(table, "body = ?, edited = ?", "id = ?", {checkedNotBlank(body, limits::body), tx.now, id});
    inbox::tellOfEdit(tx, writing, before, body);
}

void requireMayDelete(Database& db, const Actor& me, const Writing& writing) {
    if (writing.author != me.id() && roleOf(db, me.id()) == Role::Member) {
        throw Failure(Error::Forbidden, "Only its author, a moderator or the admin can delete this.");
    }
}

} // namespace belfry
