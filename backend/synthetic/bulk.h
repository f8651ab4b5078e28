#pragma once

#include "backend/facts/transaction.h"

#include <QSet>

namespace belfry::synthetic {

/// Facts of one table that nothing refers to, written hundreds to a statement, which is several times as
/// fast.
class BulkRows {
public:
    BulkRows(Transaction& tx, QString table) : m_tx(tx), m_table(std::move(table)) {}

    /// At the next moment. Each row names the same columns.
    void add(std::vector<Column> columns);
    /// Writes what is still waiting.
    void finish();

private:
    Transaction& m_tx;
    QString m_table;
    std::vector<std::vector<Column>> m_waiting;
};

class BulkLinks {
public:
    BulkLinks(Transaction& tx, const QString& table) : m_rows(tx, table) {}

    /// Returns false if it was added before.
    bool add(RowId member, RowId target);
    void finish() { m_rows.finish(); }

private:
    BulkRows m_rows;
    QSet<std::pair<RowId, RowId>> m_added;
};

} // namespace belfry::synthetic
