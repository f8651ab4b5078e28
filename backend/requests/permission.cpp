#include "backend/requests/permission.h"

namespace belfry {

Reason whyNotMember(Database& db, RowId member) {
    return db.exists("SELECT 1 FROM members WHERE id = ? AND removed = 1", {member})
               ? Reason::coded("removed", "You have been removed from this community.")
               : Reason();
}

QString isActiveSql(const QString& alias) {
    return QString("%1.suspended + %1.departed + %1.removed = 0").arg(alias);
}

Reason whyNotActive(Database& db, RowId member) {
    static const QString inactive = "SELECT departed FROM members m WHERE id = ? AND NOT " + isActiveSql("m");
    const std::optional<bool> hasDeparted = db.value<bool>(inactive, {member});
    if (!hasDeparted) {
        return {};
    }
    if (*hasDeparted) {
        return Reason::coded("account_deleted", "This account has been deleted.");
    }
    const Reason removal = whyNotMember(db, member);
    return removal.isEmpty() ? Reason::coded("suspended", "You are suspended. You can read, but not write.")
                             : removal;
}

void refuseFor(const Reason& reason) {
    if (!reason.isEmpty()) {
        throw Failure(Error::Forbidden, reason);
    }
}

void requirePermission(Database& db, const Actor& me, Permission permission) {
    refuseFor(permission == Permission::AnyMember ? whyNotMember(db, me.idOrZero())
                                                  : whyNotActive(db, me.idOrZero()));
    if (permission == Permission::Staff &&
        !db.exists("SELECT 1 FROM members WHERE id = ? AND role <> 'member'", {me.id()})) {
        refuseFor(Reason::coded("staff_only", "Only a moderator or the admin can do this."));
    }
    if (permission == Permission::Admin &&
        !db.exists("SELECT 1 FROM members WHERE id = ? AND role = 'admin'", {me.id()})) {
        refuseFor(Reason::coded("admin_only", "Only the admin can do this."));
    }
}

} // namespace belfry
