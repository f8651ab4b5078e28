#pragma once

#include "backend/store/request.h"

namespace belfry {

/// What a thread is to one member. Unread is what others have written past the member's mark, which begins
/// where they joined. Imported history is never unread.
struct Standing {
    bool isNew = false; ///< The post itself is unread.
    int unreadReplies = 0;
    QString firstUnread; ///< A reply's id.
    bool bookmarked = false;
    bool muted = false;
    QDateTime reminder;
};

struct GetStanding {
    static constexpr auto name = "thread.get";
    PostId post;

    void fields(auto& field) { field(post); }
    Standing run(Reader& reader) const;
};

/// Moves the member's mark in a thread, and never back.
struct ReadThread {
    static constexpr auto name = "thread.read";
    static constexpr bool isBookkeeping = true;
    PostId post;
    std::optional<qint64> upTo; ///< The position of the last reply that was read. Left out: all of them.

    void fields(auto& field) {
        field(post);
        field("up_to", upTo);
    }
    void pinToWhatWasSeen(Transaction& tx, const Actor& me);
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
