#pragma once

#include "backend/requests/command.h"

namespace belfry {

inline constexpr int mostUnreadThreads = 100;

/// The threads in a channel where others have written since the member last looked at it, and which the
/// member has neither read nor muted. Only the `mostUnreadThreads` most recently active are considered.
int unreadThreadsIn(Database& db, RowId member, RowId channel);

/// Moves the member's mark in a channel, and never back. Its threads keep their own marks.
struct ReadChannel {
    static constexpr auto name = "channel.read";
    static constexpr auto permission = Permission::AnyMember;
    static constexpr bool isBookkeeping = true;
    ChannelName channel;
    std::optional<qint64> upTo;

    void fields(auto& field) {
        field(channel);
        field("up_to", upTo);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
