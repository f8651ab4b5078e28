#include "backend/moderation/removal.h"
#include "backend/inbox/notify.h"
#include "backend/memberships/memberships.h"

#include "backend/accounts/admission.h"
#include "backend/accounts/departure.h"
#include "backend/members/members.h"
#include "backend/members/staff.h"

namespace belfry {

CommandResult RemoveMember::apply(Transaction& tx, const Actor& me) const {
    const RowId other = find(tx.db, member);
    const Role role = roleOf(tx.db, other);
    if (role == Role::Admin) {
        throw Failure(Error::Forbidden, Reason::coded("cannot_remove_admin", "The admin cannot be removed."));
    }
    if (role == Role::Moderator) {
        requirePermission(tx.db, me, Permission::Admin);
        inbox::withdrawReports(tx, other);
    }
    const bool wasIn =
        tx.update("members", "removed = 1, role = 'member'", "id = ? AND removed = 0", {other}) > 0;
    if (!tx.isReplica()) {
        accounts::endAccess(tx, other);
    }
    endMemberships(tx, other);
    if (purges) {
        accounts::deleteContributionsOf(tx, other);
    }
    if (wasIn || purges) {
        staff::logAction(tx, me, {name, member.value, purges ? "purge" : ""});
    }
    return {};
}

} // namespace belfry
