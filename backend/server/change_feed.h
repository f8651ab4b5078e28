#pragma once

#include "backend/facts/recent_tables.h"
#include "backend/server/sync_cursor.h"
#include <QJsonArray>

namespace belfry::server {

struct FeedBatch {
    bool isEmpty() const { return facts.isEmpty() && forget.isEmpty(); }

    QJsonArray forget; ///< What the replica drops, with all that lies in it, before it stores the facts.
    QByteArrayList facts;
};

/// Reads batches from one snapshot. Replicas at the same cursor share one reading and one encoding.
class ChangeFeed {
public:
    explicit ChangeFeed(Database& db);

    qint64 head() const { return m_head; }
    bool mayHaveChanged(const char* table, qint64 seq) const { return m_recent.mayHaveChanged(table, seq); }
    const QString& run() const { return m_run; }

    /// What comes next for this member. Moves the cursor past it.
    FeedBatch next(SyncCursor& cursor, RowId member);
    /// The members who may see any change after `seq`. Nothing if all may, or if it takes more than a batch.
    std::optional<std::vector<RowId>> audienceAfter(qint64 seq);

private:
    /// A thread that has left a channel, or a channel that has become private.
    struct Move {
        Scope from;
        QJsonObject notice;
        Fact now; ///< Only its scope and thread.
    };
    struct Stretch {
        void sortByAudience();
        /// Indexes into `facts`, rising.
        std::vector<size_t> addressedTo(RowId member) const;

        qint64 upTo = 0;
        std::vector<Fact> facts;
        std::vector<Move> moves;
        bool hasScopedFacts = false;
        std::vector<size_t> forAll;
        std::vector<std::pair<RowId, size_t>> byMember; ///< Sorted.
    };

    void addChanges(FeedBatch& batch, SyncCursor& cursor, RowId member);
    bool canTakeMore(const FeedBatch& batch, const SyncCursor& cursor);
    void addGainedScopes(FeedBatch& batch, SyncCursor& cursor, RowId member);
    const Stretch& changesAfter(qint64 seq, RowId arrivedFrom);
    std::optional<Stretch> read(qint64 seq, qint64 upTo, RowId arrivedFrom);
    std::vector<Move> readMoves(FactReader& reader, qint64 seq, qint64 upTo, RowId arrivedFrom);

    Database& m_db;
    RecentTables m_recent;
    qint64 m_head;
    QString m_run;
    std::map<std::pair<qint64, RowId>, Stretch> m_stretches;
};

} // namespace belfry::server
