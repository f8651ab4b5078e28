#pragma once

#include "backend/facts/transaction.h"

// The ways into a community, which a restore must neither open again nor shut on its members.
namespace belfry::recovery {

/// Adds a device. Its token holds, encrypted, what the server would need to know it after a restore.
QString issueToken(Transaction& tx, RowId member, const QString& deviceName);

/// Whether a restore has lost the device that this token was issued to.
bool isLostToken(Database& db, const QString& token);
/// Brings back its member and their password, and the device too unless one of theirs was revoked since.
void reinstate(Transaction& tx, const QString& token);

/// Call it on learning that what was done up to `stamp` may be missing. Unless the accounts are known to be
/// as new as that, it voids the invitations, has members confirm who is in their private places, tells the
/// audit log and returns true.
bool distrustAccounts(Transaction& tx, qint64 stamp);

/// What to tell the admin then.
inline constexpr auto whatMayBeUndone =
    "Open invitations were voided, channels were closed to the world, and e-mail addresses must be confirmed again. Changed passwords, signed-out devices, suspensions, removals and deleted "
    "accounts are undone until a member's copy hands them back. Members must confirm who is in each private "
    "channel and group before they write there. Reports, the audit log and push tokens are as the backup had them.";

} // namespace belfry::recovery
