#pragma once

#include "backend/store/request.h"

// The admin and the moderators: who they are, and the log of what they have done.
namespace belfry::staff {

bool includes(Database& db, RowId member);
// These two throw `forbidden`.
void require(Database& db, const Actor& me);
void requireAdmin(Database& db, const Actor& me);

struct Deed {
    QString name;    ///< The request's.
    QString subject; ///< A handle, a channel's name or an id. Never a member's text, which must be deletable.
    QString detail;
};

/// Adds to the audit log, which a replica leaves to its server.
void note(Transaction& tx, const Actor& me, const Deed& deed);

} // namespace belfry::staff
