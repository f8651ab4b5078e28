#pragma once

#include "backend/store/request.h"

#include <variant>

namespace belfry {

/// Throws `forbidden` if either member blocks the other, or `other` has deleted their account.
void requireUnblocked(Database& db, RowId me, RowId other);

struct SetFollow {
    static constexpr auto name = "follow.set";
    std::variant<Handle, ChannelName, PostId> target;
    bool on = true;

    void fields(auto& field) {
        field(target);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct SetBlock {
    static constexpr auto name = "block.set";
    Handle member;
    bool on = true;

    void fields(auto& field) {
        field(member);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
