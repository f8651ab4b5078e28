#pragma once

#include "backend/inbox/notify.h"

// What a member has chosen not to hear of.
namespace belfry::inbox {

QStringList mutedWords(Database& db, RowId member);

/// The first of the member's muted words that a title or a Markdown body holds, if any.
QString mutedWordIn(Database& db, RowId member, const QString& title, const QString& body);

/// By a block, a muted thread or a muted word. A mention gets through a muted thread, and a message through
/// all but a block. Nobody hears of a thread that they cannot read.
bool isSilenced(Database& db, RowId member, const Notification& event);
/// A condition that holds whenever one of those may apply. It is about `members m` and `posts p`.
QString mayBeSilencedSql(const QString& actor);
/// The same as `isSilenced` for several, picked by a condition on `members m`.
QSet<RowId> silencedAmong(Database& db, const Selection& members, const Notification& event);

} // namespace belfry::inbox
