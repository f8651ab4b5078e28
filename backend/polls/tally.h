#pragma once

#include "backend/facts/relation.h"

namespace belfry::polls {

// A poll's fact holds its tally, because a replica gets no vote of an anonymous poll but its own member's.

/// Replaces a member's vote, and moves the tally by the difference. No choices take the vote back.
void setVote(Transaction& tx, const Relation& vote, const QList<int>& choices);

/// Sets the tallies of these polls from the votes that this copy holds.
void recountTallies(Transaction& tx, const Selection& polls);

// A tally may exceed the votes at hand: on a replica, and after importing an archive that was made from one.
// So these two look only for a tally that falls short of them.
qint64 driftedTallies(Database& db);
void repairTallies(Transaction& tx);

} // namespace belfry::polls
