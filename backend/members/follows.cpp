#include "backend/members/follows.h"

#include "backend/core/failure.h"
#include "backend/facts/relation.h"
#include "backend/inbox/notify.h"
#include "backend/members/facts.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {
namespace {

RowId findOther(Database& db, const Actor& me, const Handle& member, const Reason& refusal) {
    const RowId other = find(db, member);
    if (other == me.id()) {
        throw Failure(Error::Invalid, refusal);
    }
    return other;
}

void setMemberFollow(Transaction& tx, RowId follower, RowId member, bool on) {
    if (on) {
        requireUnblocked(tx.db, follower, member);
    }
    if (setRelation(tx, {kinds::memberFollow, follower, member}, on)) {
        const inbox::Notification event{InboxType::Follow, follower};
        if (on) {
            inbox::notify(tx, member, event);
        } else {
            inbox::withdraw(tx, member, event);
        }
        timeline::followChanged(tx, follower, member, on);
    }
}

} // namespace

void requireUnblocked(Database& db, RowId me, RowId other) {
    if (isActive(db, {kinds::block, me, other})) {
        throw Failure(Error::Forbidden,
                      Reason::coded("you_block_member", "You have blocked this member. Unblock them first."));
    }
    if (isActive(db, {kinds::block, other, me}) ||
        db.exists("SELECT 1 FROM members WHERE id = ? AND (departed = 1 OR removed = 1)", {other})) {
        throw Failure(Error::Forbidden,
                      Reason::coded("cannot_reach_member", "You cannot follow or message this member."));
    }
}

CommandResult SetFollow::apply(Transaction& tx, const Actor& me) const {
    std::visit(Overloaded{
                   [&](const Handle& member) {
                       setMemberFollow(
                           tx, me.id(),
                           findOther(tx.db, me, member,
                                     Reason::coded("cannot_follow_self", "You cannot follow yourself.")),
                           on);
                   },
                   [&](const ChannelName& channel) {
                       setRelation(tx, {kinds::channelFollow, me.id(), find(tx.db, me, channel)}, on);
                   },
                   [&](const PostId& post) {
                       setRelation(tx, {kinds::postFollow, me.id(), find(tx.db, me, post).post}, on);
                   },
               },
               target);
    return {};
}

CommandResult SetBlock::apply(Transaction& tx, const Actor& me) const {
    const RowId other =
        findOther(tx.db, me, member, Reason::coded("cannot_block_self", "You cannot block yourself."));
    if (setRelation(tx, {kinds::block, me.id(), other}, on) && on) {
        setMemberFollow(tx, me.id(), other, false);
        setMemberFollow(tx, other, me.id(), false);
        inbox::withdrawAllFrom(tx, me.id(), other);
    }
    return {};
}

} // namespace belfry
