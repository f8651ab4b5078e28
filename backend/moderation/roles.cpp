#include "backend/moderation/roles.h"

#include "backend/accounts/invitations.h"
#include "backend/inbox/notify.h"
#include "backend/members/members.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"

namespace belfry {

CommandResult SetRole::apply(Transaction& tx, const Actor& me) const {
    if (!QStringList{nameOf(Role::Member), nameOf(Role::Moderator), nameOf(Role::Admin)}.contains(role)) {
        throw Failure(Error::Invalid,
                      Reason::coded("no_such_role", "A role is “member”, “moderator” or “admin”."));
    }
    const RowId other = find(tx.db, member);
    if (role == nameOf(roleOf(tx.db, other))) {
        return {};
    }
    if (other == me.id()) {
        throw Failure(Error::Invalid,
                      Reason::coded("hand_over_first", "Make another member the admin first."));
    }
    if (!whyNotActive(tx.db, other).isEmpty()) {
        throw Failure(Error::Invalid,
                      Reason::coded("inactive_member_role",
                                    "A suspended, removed or deleted member cannot have a role."));
    }
    if (role == nameOf(Role::Admin)) {
        tx.update("members", "role = 'moderator'", "id = ?", {me.id()});
        accounts::revokeInvitationsOfAdmin(tx, me.id());
    } else if (role == nameOf(Role::Member)) {
        inbox::withdrawReports(tx, other);
    }
    tx.update("members", "role = ?", "id = ?", {role, other});
    staff::logAction(tx, me, {name, member.value, role});
    return {};
}

CommandResult SetSuspension::apply(Transaction& tx, const Actor& me) const {
    const RowId other = find(tx.db, member);
    if (on && staff::includes(tx.db, other)) {
        throw Failure(Error::Forbidden,
                      Reason::coded("cannot_suspend_staff", "A moderator or the admin cannot be suspended."));
    }
    if (tx.update("members", "suspended = ?", "id = ? AND suspended <> ?", {on, other, on}) > 0) {
        staff::logAction(tx, me, {name, member.value, on ? "on" : "off"});
    }
    return {};
}

} // namespace belfry
