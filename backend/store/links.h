#pragma once

#include "backend/store/transaction.h"

namespace belfry {

/// Something that a member switches on or off.
struct Link {
    enum Kind {
        PostLike,
        ReplyLike,
        Repost,
        MemberFollow,
        ChannelFollow,
        PostFollow,
        Block,
        Bookmark,
        Reminder,
        PostMute,
        ChannelWatch
    };

    Kind kind;
    RowId member;
    RowId target;
};

bool isOn(Database& db, const Link& link);

/// Whether the link is on, or was once and has been switched off.
bool wasEverOn(Database& db, const Link& link);

/// Returns false if it was on already.
bool switchOn(Transaction& tx, const Link& link, const Moment& moment);

/// Returns false if it was off already.
bool switchOff(Transaction& tx, const Link& link);

/// One or the other, as of now. Returns whether anything changed.
bool setLink(Transaction& tx, const Link& link, bool on);

/// Switches off every member's link of this kind to `target`.
void switchOffAll(Transaction& tx, Link::Kind kind, RowId target);

} // namespace belfry
