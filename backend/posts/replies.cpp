#include "backend/posts/replies.h"
#include "backend/facts/scope.h"

#include "backend/core/failure.h"
#include "backend/facts/cascade.h"
#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/posts/deletion.h"
#include "backend/posts/facts.h"

namespace belfry {

RowId insertReply(Transaction& tx, const NewWriting& reply, RowId post, std::optional<RowId> replyTo) {
    std::vector<Column> columns = reply.columns(tx);
    columns.insert(columns.end(), {{"post", post}, {"reply_to", replyTo}});
    return tx.insert("replies", vacantForReply(tx, reply.moment, post), columns);
}

CommandResult CreateReply::apply(Transaction& tx, const Actor& me) const {
    const Writing thread = find(tx.db, me, post);
    const Writing answered = replyTo ? find(tx.db, me, ReplyId{*replyTo}) : thread;
    if (answered.post != thread.post) {
        throw Failure(Error::Invalid, Reason::coded("reply_of_another_post",
                                                    "The reply being answered belongs to another post."));
    }
    refuseFor(whyNotReply(tx.db, me.id(), thread.post));
    refuseFor(whyNotRespond(tx.db, me.id(), thread.author));
    refuseFor(whyNotRespond(tx.db, me.id(), answered.author));
    const NewWriting reply{
        .id = claimId(tx.db, id), .author = me.id(), .body = body, .moment = tx.nextMoment(), .files = files};
    const RowId row = insertReply(tx, reply, thread.post, answered.reply);
    inbox::notifyOfReply(tx, {thread.post, row, reply.author}, body, {thread.author, answered.author});
    return {reply.id};
}

CommandResult EditReply::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = find(tx.db, me, reply);
    const QString replaced = versionOf(tx.db, writing);
    editBody(tx, me, writing, body, files);
    base.requireSeen(replaced, versionOf(tx.db, writing));
    return {};
}

CommandResult DeleteReply::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = find(tx.db, me, reply);
    if (writing.author != me.id()) {
        noteDeletionByStaff(tx, me, writing);
    }
    deleteFacts(tx, kinds::reply, Selection::only(writing.reply.value_or(0)));
    return {};
}

Reply GetReply::run(Reader& reader) const {
    const RowId me = reader.me.idOrZero();
    const auto fill = [](Row& row, Reply& result) {
        row.into(result.id, result.post, result.author.handle, result.author.name, result.body);
        row.into(result.replyTo, result.answered.handle, result.answered.name);
        row.into(result.created, result.edited, result.provenance.source, result.provenance.licence);
        QString list;
        row.into(result.likes, result.likedByMe, result.authorBlockedByMe, result.unsent, list);
        result.files = files::fromText(list);
    };
    static const QString sql = R"(
        SELECT r.uuid, p.uuid, a.handle, a.name, r.body,
               earlier.uuid, answered.handle, answered.name,
               r.created, r.edited, r.source, r.licence,
               r.likes,
               (SELECT 1 - deleted FROM reply_likes WHERE target = r.id AND member = ?),
               (SELECT 1 - deleted FROM blocks WHERE target = r.author AND member = ?),
               EXISTS (SELECT 1 FROM unsent WHERE subject = r.uuid), r.files
        FROM replies r JOIN posts p ON p.id = r.post JOIN members a ON a.id = r.author
        LEFT JOIN replies earlier ON earlier.id = r.reply_to AND earlier.deleted = 0
        LEFT JOIN members answered ON answered.id = earlier.author
        WHERE r.uuid = ? AND r.deleted = 0 AND )" +
                               holdsChannel("p.scope");
    return found(reader.db.one<Reply>(sql, {me, me, canonicalId(reply.value), me}, fill),
                 Reason::coded("no_such_reply", "There is no such reply."));
}

qint64 indexOfReply(Database& db, RowId reply) {
    return db.number("SELECT count(*) FROM replies it JOIN replies r ON r.post = it.post "
                     "WHERE it.id = ? AND r.deleted = 0 AND r.position < it.position",
                     {reply});
}

std::optional<Cursor> cursorBeforeReply(Database& db, RowId post, qint64 index) {
    if (index <= 0) {
        return {};
    }
    return db.one<Cursor>(
        "SELECT position, id FROM replies WHERE post = ? AND deleted = 0 ORDER BY position, id LIMIT 1 OFFSET ?",
        {post, index - 1}, [](Row& row, Cursor& it) { row.into(it.rank, it.row); });
}

Page ListReplies::run(Reader& reader) const {
    const Listing listing{.key = "uuid",
                          .from = "replies",
                          .condition = "post = ? AND deleted = 0",
                          .values = {find(reader.db, reader.me, post).post},
                          .order = Order::Ascending};
    return listing.fetch(reader.db, paging);
}

} // namespace belfry
