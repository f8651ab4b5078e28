#pragma once

#include "backend/requests/command.h"
#include "backend/requests/names.h"

namespace belfry {

/// Takes a member out of every private channel and group.
void endMemberships(Transaction& tx, RowId member);

/// Any member of a private channel or a group adds others, and leaves. A channel's maker and the staff in it
/// remove others.
struct SetMembership {
    static constexpr auto name = "membership.set";
    static constexpr auto permission = Permission::AnyMember;
    std::variant<ChannelName, ConversationId> place;
    Handle member;
    bool on = true;

    void fields(auto& field) {
        field(place);
        field(member);
        field("on", on);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    QString summary() const {
        return (on ? Summary::tr("Adding @%1") : Summary::tr("Taking @%1 out")).arg(member.value);
    }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// After a restore: the member has checked who is in a private channel or a group, and may write there again.
struct ConfirmMembers {
    static constexpr auto name = "membership.confirm";
    static constexpr auto permission = Permission::AnyMember;

    std::variant<ChannelName, ConversationId> place;
    std::optional<qint64> restored; ///< The restore that the member knew of.

    void fields(auto& field) {
        field(place);
        field("restored", restored);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    static QString summary() { return Summary::tr("Confirming a list of members"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
