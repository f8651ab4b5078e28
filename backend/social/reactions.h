#pragma once

#include "backend/store/request.h"

#include <variant>

namespace belfry {

struct SetLike {
    static constexpr auto name = "like.set";
    std::variant<PostId, ReplyId> target;
    bool on = true;

    void fields(auto& field) {
        field(target);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct SetRepost {
    static constexpr auto name = "repost.set";
    PostId post;
    bool on = true;

    void fields(auto& field) {
        field(post);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
