#include "backend/memberships/memberships.h"
#include "backend/channels/channels.h"

#include "backend/channels/facts.h"
#include "backend/channels/privacy.h"
#include "backend/facts/relation.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/messages/conversations.h"

namespace belfry {

namespace {

void setInChannel(Transaction& tx, const Actor& me, RowId channel, const SetMembership& command) {
    if (scopeOfChannel(tx.db, channel) == 0) {
        throw Failure(Error::Invalid,
                      Reason::coded("channel_is_public", "This channel is open to every member."));
    }
    const RowId member = find(tx.db, command.member);
    if (isActive(tx.db, {kinds::channelMembership, member, channel}) == command.on) {
        return;
    }
    if (command.on) {
        refuseFor(whyNotWriteIn(tx.db, me.id(), {.channel = channel}));
        refuseFor(whyNotAdd(tx.db, me.id(), member));
        addToChannel(tx, channel, member, tx.nextMoment());
        return;
    }
    if (member != me.id() && !isMakerOf(tx.db, channel, me.id())) {
        if (!staff::includes(tx.db, me.id())) {
            throw Failure(
                Error::Forbidden,
                Reason::coded("only_maker_removes",
                              "Only its maker, a moderator or the admin can take someone out of a channel."));
        }

        staff::logAction(
            tx, me,
            {SetMembership::name, command.member.value, "out of #" + nameOfChannel(tx.db, channel), channel});
    }
    removeFromChannel(tx, channel, member);
}

void setInGroup(Transaction& tx, const Actor& me, RowId group, const SetMembership& command) {
    if (group == 0) {
        throw Failure(Error::Invalid,
                      Reason::coded("conversation_of_two",
                                    "This conversation is between two members. Start a group instead."));
    }
    const RowId member = find(tx.db, command.member);
    if (command.on) {
        refuseFor(whyNotWriteIn(tx.db, me.id(), {.conversation = group}));
        addToGroup(tx, group, me.id(), member);
    } else if (member == me.id()) {
        removeFromGroup(tx, group, member);
    } else {
        throw Failure(Error::Forbidden,
                      Reason::coded("only_self_leaves",
                                    "Nobody can be taken out of a conversation. They can leave it."));
    }
}

} // namespace

void endMemberships(Transaction& tx, RowId member) {
    for (const RowId channel : tx.db.column<RowId>(
             "SELECT target FROM channel_memberships WHERE member = ? AND deleted = 0", {member})) {
        removeFromChannel(tx, channel, member);
    }
    for (const RowId group : tx.db.column<RowId>(
             "SELECT target FROM conversation_memberships WHERE member = ? AND deleted = 0", {member})) {
        removeFromGroup(tx, group, member);
    }
}

void SetMembership::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (auto* channel = std::get_if<ChannelName>(&place)) {
        channel->value = lastingNameOf(tx.db, me, channel->value);
    }
}

CommandResult SetMembership::apply(Transaction& tx, const Actor& me) const {
    if (on || find(tx.db, member) != me.id()) {
        requirePermission(tx.db, me, Permission::ActiveMember);
    }
    if (const auto* channel = std::get_if<ChannelName>(&place)) {
        setInChannel(tx, me, find(tx.db, me, *channel), *this);
    } else {
        setInGroup(tx, me, find(tx.db, me, std::get<ConversationId>(place)).group, *this);
    }
    return {};
}

void ConfirmMembers::prepareForOutbox(Transaction& tx, const Actor& /*me*/) {
    restored = restored.value_or(tx.db.number("SELECT restored FROM community"));
}

CommandResult ConfirmMembers::apply(Transaction& tx, const Actor& me) const {
    const auto* channel = std::get_if<ChannelName>(&place);
    const RowId target = channel != nullptr ? find(tx.db, me, *channel)
                                            : find(tx.db, me, std::get<ConversationId>(place)).group;
    const qint64 latest = tx.db.number("SELECT restored FROM community");
    if (restored.value_or(latest) == latest) {
        tx.update(channel != nullptr ? "channel_memberships" : "conversation_memberships", "confirmed = ?",
                  "target = ? AND member = ? AND coalesce(confirmed, 0) < ?",
                  {latest, target, me.id(), latest});
    }
    return {};
}

} // namespace belfry
