#pragma once

#include "backend/requests/request.h"

namespace belfry {

/// Who may make a request at all. What depends on its subject is checked where it is applied.
enum class Permission {
    AnyMember,    ///< Also one who is suspended. It is for what adds nothing that others would see.
    ActiveMember, ///< One who is not suspended.
    Staff,
    Admin,
};

/// Throws `forbidden`.
void requirePermission(Database& db, const Actor& me, Permission permission);

// These give an empty reason where nothing stands in the way.
Reason whyNotMember(Database& db, RowId member);
Reason whyNotActive(Database& db, RowId member);
/// The condition under which `whyNotActive` is empty, on the row `alias` of `members`.
QString isActiveSql(const QString& alias);
/// Throws `forbidden` with the reason, if there is one.
void refuseFor(const Reason& reason);

} // namespace belfry
