#pragma once

#include "backend/members/members.h"
#include "backend/requests/command.h"
#include "backend/requests/request.h"

#include <variant>

namespace belfry {

struct SetLike {
    static constexpr auto name = "like.set";
    static constexpr auto permission = Permission::ActiveMember;
    std::variant<PostId, ReplyId> target;
    bool on = true;

    void fields(auto& field) {
        field(target);
        field("on", on);
    }
    QString summary() const { return on ? Summary::tr("A like") : Summary::tr("Removing a like"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
    static void applyAll(Transaction& tx, std::span<const MemberCommand> commands);
};

struct SetRepost {
    static constexpr auto name = "repost.set";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    bool on = true;

    void fields(auto& field) {
        field(post);
        field("on", on);
    }
    QString summary() const { return on ? Summary::tr("A repost") : Summary::tr("Undoing a repost"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// The members who like it, the latest first.
struct ListLikes {
    static constexpr auto name = "like.list";
    std::variant<PostId, ReplyId> target;
    Paging paging;

    void fields(auto& field) {
        field(target);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Member item(Reader& reader, const Entry& entry) { return ListMembers::item(reader, entry); }
};

/// The members who have reposted it, the latest first.
struct ListReposts {
    static constexpr auto name = "repost.list";
    PostId post;
    Paging paging;

    void fields(auto& field) {
        field(post);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Member item(Reader& reader, const Entry& entry) { return ListMembers::item(reader, entry); }
};

} // namespace belfry
