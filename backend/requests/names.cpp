#include "backend/requests/names.h"
#include "backend/facts/scope.h"
#include "backend/requests/request.h"
#include <QUuid>

#include "backend/core/failure.h"
#include "backend/facts/registry.h"

#include <array>

namespace belfry {
namespace {

void fillWriting(Row& row, Writing& writing) {
    row.into(writing.post, writing.reply, writing.author, writing.scope, writing.isEmptied);
}

QString uuidOfMember(Database& db, RowId member) {
    return db.value<QString>("SELECT uuid FROM members WHERE id = ?", {member}).value_or("");
}

} // namespace

Failure idTaken() {
    return {Error::Conflict, Reason::coded("id_taken", "That id is taken.")};
}

QString claimId(Database& db, const std::optional<QString>& wanted) {
    if (!wanted) {
        return newId();
    }
    QString id = canonicalId(*wanted);
    for (const FactKind& kind : factKinds()) {
        if (kind.isWriting && db.exists(QString("SELECT 1 FROM %1 WHERE uuid = ?").arg(kind.table), {id})) {
            throw idTaken();
        }
    }
    return id;
}

std::optional<RowId> lookUp(Database& db, const Handle& member) {
    return db.value<RowId>("SELECT id FROM members WHERE folded_handle = ? AND deleted = 0",
                           {folded(member.value)});
}

QString handleOf(Database& db, RowId member) {
    return db.value<QString>("SELECT handle FROM members WHERE id = ?", {member}).value_or("");
}

std::optional<RowId> channelNamed(Database& db, const QString& name) {
    return db.value<RowId>(
        "SELECT id FROM channels WHERE folded_name = ? UNION ALL SELECT channel FROM former_names WHERE folded_name = ? LIMIT 1",
        Values(2, folded(name)));
}

std::optional<RowId> lookUp(Database& db, const Actor& me, const ChannelName& channel) {
    static const QString sql =
        "SELECT c.id FROM channels c WHERE c.deleted = 0 AND " + holdsChannel("c.id * c.private") +
        " AND c.id = coalesce((SELECT id FROM channels WHERE uuid = ? AND private = 1), (SELECT id FROM channels WHERE folded_name = ?), "
        "(SELECT channel FROM former_names WHERE folded_name = ?))";
    const QString name = folded(channel.value);
    return db.value<RowId>(sql, {me.idOrZero(), channel.value, name, name});
}

QString lastingNameOf(Database& db, const Actor& me, const QString& channel) {
    return db
        .value<QString>("SELECT uuid FROM channels WHERE id = ? AND private = 1",
                        {lookUp(db, me, ChannelName{channel})})
        .value_or(channel);
}

QString pairId(const QString& oneUuid, const QString& otherUuid) {
    // The constant keeps the id of one's notes to oneself from being all zeros.
    static const QByteArray constant = QUuid("3f0c8a52-6d1e-4b97-a5c3-7e29d4b8f061").toRfc4122();
    QByteArray bytes = constant;
    for (const QString& id : {oneUuid, otherUuid}) {
        std::ranges::transform(bytes, QUuid(id).toRfc4122(), bytes.begin(), std::bit_xor<>());
    }
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

std::optional<RowId> otherOfPair(Database& db, RowId member, const QString& id) {
    // XOR undoes itself, so a pair's id and one of its members give the other.
    return db.value<RowId>("SELECT id FROM members WHERE uuid = ? AND deleted = 0",
                           {pairId(uuidOfMember(db, member), id)});
}

RowId find(Database& db, const Handle& member) {
    return found(lookUp(db, member),
                 Reason::coded("no_such_member", "There is no member “%1”.").arg(member.value.left(60)));
}

RowId find(Database& db, const Actor& me, const ChannelName& channel) {
    return found(
        lookUp(db, me, channel),
        QUuid(channel.value).isNull()
            ? Reason::coded("no_such_channel", "There is no channel “%1”.").arg(channel.value.left(60))
            : Reason::coded("not_in_channel", "You are not in this channel, or it no longer exists."));
}

QString isFoundSql(const QString& alias, const QString& member) {
    return alias + ".deleted = 0 AND " + holdsChannel("p.scope", member);
}

Writing find(Database& db, const Actor& me, const PostId& post) {
    static const QString sql =
        "SELECT id, NULL, author, scope, emptied FROM posts p WHERE uuid = ? AND " + isFoundSql("p");
    return found(db.one<Writing>(sql, {canonicalId(post.value), me.idOrZero()}, fillWriting),
                 Reason::coded("no_such_post", "There is no such post."));
}

Writing findWithText(Database& db, const Actor& me, const PostId& post) {
    const Writing writing = find(db, me, post);
    if (writing.isEmptied) {
        throw Failure(Error::NotFound,
                      Reason::coded("post_emptied", "This post has been deleted. Only its replies remain."));
    }
    return writing;
}

Writing find(Database& db, const Actor& me, const ReplyId& reply) {
    static const QString sql =
        "SELECT r.post, r.id, r.author, p.scope, 0 FROM replies r JOIN posts p ON p.id = r.post WHERE r.uuid = ? AND " +
        isFoundSql("r");
    return found(db.one<Writing>(sql, {canonicalId(reply.value), me.idOrZero()}, fillWriting),
                 Reason::coded("no_such_reply", "There is no such reply."));
}

RowId find(Database& db, const Actor& me, const MessageId& message) {
    Selection visible = visibleTo(me.id(), *findKind("message"), "m");
    visible.values.emplace_back(canonicalId(message.value));
    return found(db.value<RowId>("SELECT id FROM messages m WHERE " + visible.condition +
                                     " AND uuid = ? AND deleted = 0",
                                 visible.values),
                 Reason::coded("no_such_message", "There is no such message."));
}

Correspondent find(Database& db, const Actor& me, const ConversationId& conversation) {
    const QString id = canonicalId(conversation.value);
    if (const auto other = otherOfPair(db, me.id(), id)) {
        return {.member = *other};
    }
    return {.group = found(
                db.value<RowId>(
                    "SELECT c.id FROM conversations c JOIN conversation_memberships m ON m.target = c.id "
                    "WHERE c.uuid = ? AND m.member = ? AND m.deleted = 0",
                    {id, me.id()}),
                Reason::coded("no_such_conversation", "You are not in this conversation."))};
}

RowId scopeOfChannel(Database& db, RowId channel) {
    return db.number("SELECT id FROM channels WHERE id = ? AND private = 1", {channel});
}

} // namespace belfry
