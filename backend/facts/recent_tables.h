#pragma once

#include "backend/store/database.h"

namespace belfry {

/// Which tables the last commits wrote to. It is kept in `head`, so that whoever asks what has changed need
/// not look into every table.
class RecentTables {
public:
    /// Stands for a change that no row with a `seq` shows.
    static constexpr auto unknown = "?";

    RecentTables() = default;
    /// `text` may be empty, for a community whose commits have not said.
    RecentTables(qint64 head, const QString& text);
    static RecentTables read(Database& db);

    qint64 head() const { return m_head; }
    /// Whether it can tell what has changed after `seq`. Where it cannot, every table may have.
    bool reachBackTo(qint64 seq) const { return seq >= m_since; }
    bool mayHaveChanged(QAnyStringView table, qint64 seq) const;

    void noteCommit(qint64 seq, const QStringList& tables);
    QString toText() const;

private:
    qint64 m_head = 0;
    qint64 m_since = 0;
    QList<std::pair<QString, qint64>> m_lastCommits; ///< By table, the oldest first.
};

} // namespace belfry
