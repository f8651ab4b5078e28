#pragma once

#include "backend/events/events.h"
#include "backend/polls/polls.h"
#include "backend/posts/authorship.h"
#include "backend/requests/page.h"

namespace belfry {

struct Post {
    QString id;
    Person author;
    QString title;
    QString body;
    QString channel;
    QString quotes; ///< A post's id. That post may be gone.
    QDateTime created;
    QDateTime edited;
    QDateTime lastReply;
    Provenance provenance;
    int replies = 0;
    int likes = 0;
    int reposts = 0;
    qint64 views = 0;
    bool likedByMe = false;
    bool repostedByMe = false;
    bool followedByMe = false;
    int myUnread = 0; ///< Inbox items about this thread.
    bool unsent = false;
    Attachments files;
    bool pinned = false;
    bool locked = false;
    bool emptied = false; ///< Its author deleted it, and the replies of others remain.
    bool isPrivate = false;
    std::optional<Poll> poll;
    std::optional<Event> event;
    QString answer; ///< The id of the reply that was accepted.
};

QJsonObject toJson(const Post& post);

struct GetPost {
    static constexpr auto name = "post.get";
    PostId post;

    void fields(auto& field) { field(post); }
    Post run(Reader& reader) const;
};

/// All but the first list topics alone: posts that have a title, or had one until they were emptied. An
/// unanswered one has no accepted answer, and is neither a poll nor an event.
enum class PostOrder { Newest, Active, Popular, Unanswered };

/// Throws `invalid` for an unknown name.
void fromName(const QString& name, PostOrder& order);

struct ListPosts {
    static constexpr auto name = "post.list";
    std::optional<QString> channel;
    std::optional<QString> member;
    PostOrder order = PostOrder::Newest;
    Paging paging;
    std::optional<bool> pinned;

    void fields(auto& field) {
        field("channel", channel);
        field("member", member);
        field.optional("order", order);
        field("pinned", pinned);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Post item(Reader& reader, const Entry& entry) { return GetPost{{entry.key}}.run(reader); }
};

struct ListEvents {
    static constexpr auto name = "event.list";
    bool past = false;
    Paging paging;

    void fields(auto& field) {
        field.optional("past", past);
        field(paging);
    }
    Page run(Reader& reader) const { return eventListing(reader, past).fetch(reader.db, paging); }
    static Post item(Reader& reader, const Entry& entry) { return ListPosts::item(reader, entry); }
};

} // namespace belfry
