#include "backend/members/permissions.h"

#include "backend/facts/relation.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/staff.h"

namespace belfry {

Reason whyNotPost(Database& db, RowId member, RowId channel) {
    bool isArchived = false;
    bool isStaffOnly = false;
    Scope scope;
    db.each("SELECT archived, staff_only, id * private FROM channels WHERE id = ?", {channel},
            [&](Row& row) { row.into(isArchived, isStaffOnly, scope.channel); });
    if (isArchived) {
        return Reason::coded("channel_archived", "This channel is archived.");
    }
    return isStaffOnly && !staff::includes(db, member)
               ? Reason::coded("channel_staff_only", "Only moderators post in this channel.")
               : whyNotWriteIn(db, member, scope);
}

Reason whyNotReply(Database& db, RowId member, RowId post) {
    bool isLocked = false;
    bool isArchived = false;
    Scope scope;
    db.each(
        "SELECT p.locked, c.archived, p.scope FROM posts p LEFT JOIN channels c ON c.id = p.channel WHERE p.id = ?",
        {post}, [&](Row& row) { row.into(isLocked, isArchived, scope.channel); });
    if (isArchived) {
        return Reason::coded("channel_archived", "This channel is archived.");
    }
    return isLocked && !staff::includes(db, member) ? Reason::coded("thread_locked", "This thread is locked.")
                                                    : whyNotWriteIn(db, member, scope);
}

Reason whyNotTakePart(Database& db, RowId member, const Writing& post) {
    if (db.exists(
            "SELECT 1 FROM posts p JOIN channels c ON c.id = p.channel WHERE p.id = ? AND c.archived = 1",
            {post.post})) {
        return Reason::coded("channel_archived", "This channel is archived.");
    }
    return whyNotWriteIn(db, member, {.channel = post.scope});
}

Reason whyNotRespond(Database& db, RowId member, RowId author) {
    return isActive(db, {kinds::block, author, member}) && !staff::includes(db, member)
               ? Reason::coded("cannot_respond", "You cannot reply to, repost or quote this member.")
               : Reason();
}

Reason whyNotAdd(Database& db, RowId member, RowId other) {
    const QString handle = handleOf(db, other);
    const bool isOut = isActive(db, {kinds::block, member, other}) ||
                       isActive(db, {kinds::block, other, member}) ||
                       db.exists("SELECT 1 FROM members WHERE id = ? AND departed + removed > 0", {other});
    return isOut ? Reason::coded("cannot_add_member", "You cannot add @%1.").arg(handle) : Reason();
}

Reason whyNotWriteIn(Database& db, RowId member, const Scope& scope) {
    if (scope.isCommunity() ||
        !db.exists(QString("SELECT 1 FROM community c JOIN %1_memberships m ON m.created <= c.restored "
                           "WHERE m.target = ? AND m.member = ? AND coalesce(m.confirmed, 0) < c.restored")
                       .arg(scope.channel != 0 ? "channel" : "conversation"),
                   {scope.channel + scope.conversation, member})) {
        return {};
    }
    return Reason::coded(
        "members_unconfirmed",
        "The server was restored from a backup, so someone who had left may be back. Open the list of members here and confirm it before you write.");
}

} // namespace belfry
