#pragma once

#include "backend/facts/fact_kind.h"
#include "backend/facts/transaction.h"
#include "backend/inbox/inbox_type.h"
#include "backend/requests/names.h"

// Who is told of what, and what takes that back.

namespace belfry::inbox {

/// The condition for the items of some members. `test` is SQL that completes a test of a member's id.
QString itemsOf(const QString& test = QStringLiteral("= ?"),
                const QString& alias = QStringLiteral("inbox_items"));

/// Something that a member did, and what it is about.
struct Notification {
    InboxType type;
    RowId actor;
    std::optional<RowId> post;
    std::optional<RowId> reply;
    std::optional<RowId> message;
    QString id; ///< For the item, if it must be found again.

    static Notification about(const Writing& writing, InboxType type, RowId actor) {
        return {.type = type, .actor = actor, .post = writing.post, .reply = writing.reply};
    }
};

/// Gives `member` an item, unless they did it themselves or have silenced it. A replica gives none.
void notify(Transaction& tx, RowId member, const Notification& event);

struct AddressedNotification {
    RowId member;
    Notification event;
};

/// A condition that is enough for `notify` to add a new item: `members m` has silenced nothing that could
/// hide what the actor does in `posts p`, and has no item about it. The arguments are SQL.
QString getsNewItemSql(const QString& actor, const QString& reply);
/// As `notify`, on the deciding copy, for those that meet that condition.
void addNewItems(Transaction& tx, const std::vector<AddressedNotification>& notifications);

/// One event for many, less those who were ever told of this post or reply. `members` rise, and `picking`
/// picks them from `members m`.
void notifyNewcomers(Transaction& tx, const std::vector<RowId>& members, const Selection& picking,
                     const Notification& event);

/// Items that were dismissed count: they must not come back.
bool wasEverNotified(Database& db, RowId member, const Writing& writing);

/// No new member can have it as their handle.
inline constexpr auto everyoneHandle = "everyone";
bool mentionsEveryone(const QString& body);

void notifyOfPost(Transaction& tx, const Writing& post, const QString& body,
                  std::optional<RowId> quotedAuthor);
void notifyOfReply(Transaction& tx, const Writing& reply, const QString& body,
                   const std::vector<RowId>& answered);
void notifyOfEdit(Transaction& tx, const Writing& writing, const QString& before, const QString& after);

/// Takes back what `notify` gave for this event.
void withdraw(Transaction& tx, RowId member, const Notification& event);

void withdrawAllFrom(Transaction& tx, RowId member, RowId actor);
/// From one who no longer moderates.
void withdrawReports(Transaction& tx, RowId member);

/// Those of these items that are about what their member can no longer read.
void withdrawUnreadable(Transaction& tx, const Selection& items);

} // namespace belfry::inbox
