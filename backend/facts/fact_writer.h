#pragma once

#include "backend/facts/fact_rows.h"
#include "backend/facts/undo_log.h"

#include <QJsonArray>
#include <QJsonObject>

namespace belfry {

/// Stores facts as they travel. Each call throws `invalid` for one that makes no sense.
class FactWriter {
public:
    /// The stamp of the tombstone that keeps a place for an answered reply which has yet to come.
    static constexpr qint64 placeholderStamp = -1;

    /// With `undoLog`, the pending commands that are in a fact's way are undone first.
    explicit FactWriter(Transaction& tx, UndoLog* undoLog = nullptr) : m_tx(tx), m_undoLog(undoLog) {}

    std::optional<RowId> rowOf(const FactKind& kind, const QJsonObject& fact);
    RowId store(const FactKind& kind, const QJsonObject& fact, const Columns& stamps = {});
    /// In any order, and with their seals. Outcomes, and kinds from a later version, are passed over.
    void storeAll(const QList<QJsonArray>& batches);

private:
    /// New rows of one kind that have their ids, and wait to share a statement.
    struct Waiting {
        const FactKind* kind = nullptr;
        RowId lastId = 0;
        std::vector<Columns> rows;
        QSet<size_t> keyHashes;
    };

    Columns columnsOf(const FactKind& kind, const QJsonObject& fact);
    RowId storeOrDefer(const FactKind& kind, const QJsonObject& fact);
    void insertWaiting();
    Value valueOf(const FactField& field, const QJsonObject& fact);
    RowId referredRow(const FactKind& kind, const QString& id, const QJsonObject& referrer);
    std::optional<RowId> confirmedRow(const FactKind& kind, const Columns& key);
    void replace(const FactKind& kind, RowId id, const QJsonObject& fact, const Columns& columns);

    Transaction& m_tx;
    UndoLog* m_undoLog;
    /// By kind and UUID. The facts of a batch refer to the same few rows again and again.
    QHash<std::pair<const FactKind*, QString>, RowId> m_known;
    Waiting m_waiting;
};

inline void storeFacts(Transaction& tx, const QJsonArray& facts) {
    FactWriter(tx).storeAll(QList<QJsonArray>(1, facts));
}

} // namespace belfry
