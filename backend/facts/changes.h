#pragma once

#include "backend/facts/transaction.h"

#include <QSet>

namespace belfry {

/// What one or more commits changed, as the keys of the things that now read differently.
struct Changes {
    QSet<QString> keys;
    /// Set when a fact changed that shows everywhere, or when there was too much to list.
    bool sweeping = false;

    bool touches(const QString& key) const { return sweeping || keys.contains(key); }
    Changes& operator+=(const Changes& later);
};

qint64 headSeq(Database& db);
/// Of the newest fact.
qint64 headPosition(Database& db);
/// Makes open windows read everything again, after a change that left no row to show for it.
void announceSweepingChange(Transaction& tx);

/// Reads the changes off the facts' `seq`, so that another process's commits are told like our own.
Changes changesSince(Database& db, qint64 seq, const RecentTables& recent);
inline Changes changesSince(Database& db, qint64 seq) {
    return changesSince(db, seq, RecentTables::read(db));
}

} // namespace belfry
