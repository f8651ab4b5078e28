#pragma once

#include "backend/facts/scope.h"
#include "backend/requests/permission.h"
#include "backend/requests/request.h"

// Where a member may not write, and why. Each of these gives an empty reason where they may.
namespace belfry {

Reason whyNotPost(Database& db, RowId member, RowId channel);
Reason whyNotReply(Database& db, RowId member, RowId post);
/// For voting in its poll, or answering its event. A locked thread still takes both.
Reason whyNotTakePart(Database& db, RowId member, const Writing& post);
/// For replying to, reposting or quoting what `author` wrote.
Reason whyNotRespond(Database& db, RowId member, RowId author);

/// For adding `other` to a private channel or a conversation.
Reason whyNotAdd(Database& db, RowId member, RowId other);

/// After a restore that may have brought back someone who was taken out, until the member has checked.
Reason whyNotWriteIn(Database& db, RowId member, const Scope& scope);

} // namespace belfry
