#include "backend/social/staff.h"

#include "backend/social/members.h"

namespace belfry::staff {

bool includes(Database& db, RowId member) {
    return roleOf(db, member) != Role::Member;
}

void require(Database& db, const Actor& me) {
    if (!includes(db, me.id())) {
        throw Failure(Error::Forbidden, Failure::tr("Only a moderator or the admin can do this."));
    }
}

void requireAdmin(Database& db, const Actor& me) {
    if (roleOf(db, me.id()) != Role::Admin) {
        throw Failure(Error::Forbidden, Failure::tr("Only the admin can do this."));
    }
}

void note(Transaction& tx, const Actor& me, const Deed& deed) {
    if (!tx.isReplica()) {
        tx.db.execute(
            "INSERT INTO audit_log (created, actor, deed, subject, detail) VALUES (?, nullif(?, 0), ?, ?, ?)",
            {tx.now, me.idOrZero(), deed.name, deed.subject, deed.detail});
    }
}

} // namespace belfry::staff
