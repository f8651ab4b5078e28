#pragma once

#include "backend/posts/authorship.h"
#include "backend/requests/command.h"
#include "backend/requests/page.h"

namespace belfry {

struct Reply {
    QString id;
    QString post;
    Person author;
    QString body;
    QString replyTo; ///< Empty once the answered reply is gone.
    Person answered;
    QDateTime created;
    QDateTime edited;
    Provenance provenance;
    int likes = 0;
    bool likedByMe = false;
    bool authorBlockedByMe = false;
    bool unsent = false;
    Attachments files;
};

QJsonObject toJson(const Reply& reply);

RowId insertReply(Transaction& tx, const NewWriting& reply, RowId post, std::optional<RowId> replyTo);

struct CreateReply {
    static constexpr auto name = "reply.create";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    QString body;
    std::optional<QString> replyTo;
    std::optional<QString> id;
    Attachments files;

    void fields(auto& field) {
        field(post);
        field("body", body);
        field("reply_to", replyTo);
        field("id", id);
        field.optional("files", files);
    }
    static QString summary() { return Summary::tr("A reply"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct EditReply {
    static constexpr auto name = "reply.edit";
    static constexpr auto permission = Permission::ActiveMember;
    ReplyId reply;
    QString body;
    std::optional<Attachments> files; ///< Left out: unchanged.
    BaseVersion base;

    void fields(auto& field) {
        field(reply);
        field("body", body);
        field("files", files);
        base.fields(field);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me) {
        base.prepareForOutbox(tx.db, versionOf(tx.db, find(tx.db, me, reply)), subject());
    }
    QString subject() const { return canonicalId(reply.value); }
    static QString summary() { return Summary::tr("An edit of a reply"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct DeleteReply {
    static constexpr auto name = "reply.delete";
    static constexpr auto permission = Permission::AnyMember;
    ReplyId reply;

    void fields(auto& field) { field(reply); }
    static QString summary() { return Summary::tr("Deleting a reply"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetReply {
    static constexpr auto name = "reply.get";
    ReplyId reply;

    void fields(auto& field) { field(reply); }
    Reply run(Reader& reader) const;
};

/// How many replies of its thread come before this one.
qint64 indexOfReply(Database& db, RowId reply);
/// The cursor after which a thread's replies are listed from the one at `index`.
std::optional<Cursor> cursorBeforeReply(Database& db, RowId post, qint64 index);

struct ListReplies {
    static constexpr auto name = "reply.list";
    PostId post;
    Paging paging;

    void fields(auto& field) {
        field(post);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Reply item(Reader& reader, const Entry& entry) { return GetReply{{entry.key}}.run(reader); }
};

} // namespace belfry
