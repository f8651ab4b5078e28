#pragma once

#include "backend/posts/posts.h"
#include "backend/requests/page.h"

namespace belfry {

// A scheduled post is its author's alone until the deciding copy posts it, so their own computer need not be
// on.

struct SchedulePost {
    static constexpr auto name = "post.schedule";
    static constexpr auto permission = Permission::ActiveMember;
    CreatePost post;
    QDateTime at;

    void fields(auto& field) {
        post.fields(field);
        field("at", at);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me) {
        post.id = claimId(tx.db, post.id);
        post.prepareForOutbox(tx, me);
    }
    static QString summary() { return Summary::tr("A scheduled post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// Also tries again one that could not be posted.
struct Reschedule {
    static constexpr auto name = "schedule.set";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    QDateTime at;

    void fields(auto& field) {
        field(post);
        field("at", at);
    }
    static QString summary() { return Summary::tr("A new time for a scheduled post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct CancelScheduled {
    static constexpr auto name = "schedule.cancel";
    static constexpr auto permission = Permission::AnyMember;
    PostId post;

    void fields(auto& field) { field(post); }
    static QString summary() { return Summary::tr("Cancelling a scheduled post"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct ScheduledPost {
    /// With its channel's present name. Throws `not_found` for anyone but its author.
    static ScheduledPost get(Reader& reader, const PostId& id);

    CreatePost post;
    QDateTime at;
    Reason refusal;
};
QJsonObject toJson(const ScheduledPost& scheduled);

/// The earliest first.
struct ListScheduled {
    static constexpr auto name = "schedule.list";
    Paging paging;

    void fields(auto& field) { field(paging); }
    Page run(Reader& reader) const;
    static ScheduledPost item(Reader& reader, const Entry& entry) {
        return ScheduledPost::get(reader, {entry.key});
    }
};

namespace scheduling {

struct Counts {
    int waiting = 0;
    int refused = 0;
};
Counts countsOf(Database& db, RowId member);

/// When the next one is to be posted. Nothing on a replica.
std::optional<qint64> nextDue(Database& db);
/// Posts the earliest, if it is due. One that is refused stays, with the reason.
void postNextDue(Transaction& tx);

} // namespace scheduling

} // namespace belfry
