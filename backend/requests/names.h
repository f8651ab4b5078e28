#pragma once

#include "backend/core/failure.h"
#include "backend/core/ids.h"
#include "backend/store/database.h"

namespace belfry {

// How the outside names things. `field` is the name's key in a request.

struct Handle {
    static constexpr auto field = "member";
    QString value;
};

struct ChannelName {
    static constexpr auto field = "channel";
    QString value;
};

struct PostId {
    static constexpr auto field = "post";
    QString value;
};

struct ReplyId {
    static constexpr auto field = "reply";
    QString value;
};

struct MessageId {
    static constexpr auto field = "message";
    QString value;
};
struct ConversationId {
    static constexpr auto field = "conversation";
    QString value;
};

/// A conversation as one member sees it: a group, or else the other of two members.
struct Correspondent {
    RowId group = 0;
    RowId member = 0;
};

class Actor;

/// Where a post or a reply is stored, and whose it is.
struct Writing {
    RowId post = 0;
    std::optional<RowId> reply;
    RowId author = 0;
    RowId scope = 0; ///< Its channel, if that is private.
    bool isEmptied = false;
};

Failure idTaken();
/// The id for a new post, reply or message: `wanted`, unless it is or was taken, or else a fresh one.
QString claimId(Database& db, const std::optional<QString>& wanted);

std::optional<RowId> lookUp(Database& db, const Handle& member);
/// Empty for nobody.
QString handleOf(Database& db, RowId member);
/// The channel that has or had this name, even one that is private or deleted.
std::optional<RowId> channelNamed(Database& db, const QString& name);
/// A private channel also answers to its UUID.
std::optional<RowId> lookUp(Database& db, const Actor& me, const ChannelName& channel);
/// What a command that waits in the outbox calls a channel. A name could lead to another by the time the
/// server reads it, which must not happen to what is meant for a private one.
QString lastingNameOf(Database& db, const Actor& me, const QString& channel);

/// The id of the conversation between two members, which both work out for themselves.
QString pairId(const QString& oneUuid, const QString& otherUuid);
std::optional<RowId> otherOfPair(Database& db, RowId member, const QString& id);

// These throw `not_found`, in the same words for what is missing and for what lies outside the member's
// scopes.
RowId find(Database& db, const Handle& member);
RowId find(Database& db, const Actor& me, const ChannelName& channel);
Writing find(Database& db, const Actor& me, const PostId& post);
Writing find(Database& db, const Actor& me, const ReplyId& reply);
RowId find(Database& db, const Actor& me, const MessageId& message);
Correspondent find(Database& db, const Actor& me, const ConversationId& conversation);

/// The condition under which `member`, which is SQL, finds the row `alias` of `posts p` or its replies.
QString isFoundSql(const QString& alias, const QString& member = QStringLiteral("?"));

/// As `find`, but an emptied post is not found either.
Writing findWithText(Database& db, const Actor& me, const PostId& post);
inline Writing findWithText(Database& db, const Actor& me, const ReplyId& reply) {
    return find(db, me, reply);
}

/// The channel itself if it is private, and otherwise zero.
RowId scopeOfChannel(Database& db, RowId channel);

} // namespace belfry
