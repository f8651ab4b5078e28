#pragma once

#include "backend/events/events.h"
#include "backend/polls/polls.h"
#include "backend/posts/authorship.h"
#include "backend/requests/command.h"

namespace belfry {

RowId insertPost(Transaction& tx, const NewWriting& post, const QString& title, std::optional<RowId> channel,
                 const QString& quotes = {});

struct CreatePost {
    static constexpr auto name = "post.create";
    static constexpr auto permission = Permission::ActiveMember;
    QString body;
    QString title;
    std::optional<QString> channel;
    std::optional<QString> id;
    std::optional<QString> quotes; ///< The post that this one passes on, with a comment.
    Attachments files;
    std::optional<NewPoll> poll;
    std::optional<EventPlan> event;

    void fields(auto& field) {
        field("body", body);
        field.optional("title", title);
        field("channel", channel);
        field("id", id);
        field("quotes", quotes);
        field.optional("files", files);
        field("poll", poll);
        field("event", event);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    static QString summary() { return Summary::tr("A post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// One's own post from another community, with its date. It tells nobody.
struct BringPost {
    static constexpr auto name = "post.bring";
    static constexpr auto permission = Permission::ActiveMember;
    CreatePost post;
    QDateTime created;
    std::optional<QDateTime> edited;
    QString origin; ///< The database that has its files. This does not travel.

    void fields(auto& field) {
        post.fields(field);
        field("created", created);
        field("edited", edited);
    }
    void prepareForOutbox(Transaction& tx, const Actor& /*me*/) { post.id = claimId(tx.db, post.id); }
    static QString summary() { return Summary::tr("A post from another community"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct EditPost {
    static constexpr auto name = "post.edit";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    QString body;
    std::optional<QString> title;     ///< Left out: unchanged. Empty: removed.
    std::optional<Attachments> files; ///< Left out: unchanged.
    BaseVersion base;

    void fields(auto& field) {
        field(post);
        field("body", body);
        field("title", title);
        field("files", files);
        base.fields(field);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me) {
        base.prepareForOutbox(tx.db, versionOf(tx.db, find(tx.db, me, post)), subject());
    }
    QString subject() const { return canonicalId(post.value); }
    static QString summary() { return Summary::tr("An edit of a post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// An author cannot delete what others wrote, so a post that they answered is emptied instead.
struct DeletePost {
    static constexpr auto name = "post.delete";
    static constexpr auto permission = Permission::AnyMember;
    PostId post;

    void fields(auto& field) { field(post); }
    static QString summary() { return Summary::tr("Deleting a post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
