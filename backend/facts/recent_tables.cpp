#include "backend/facts/recent_tables.h"

namespace belfry {

namespace {

constexpr qsizetype mostRecentTables = 12;

} // namespace

RecentTables::RecentTables(qint64 head, const QString& text) : m_head(head), m_since(head) {
    const QList<QStringView> words = QStringView(text).split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = 1; at + 1 < words.size(); at += 2) {
        m_lastCommits.emplaceBack(words[at].toString(), words[at + 1].toLongLong());
    }
    // Unless something else has moved `seq`, such as the repair of a damaged file.
    if (!m_lastCommits.isEmpty() && m_lastCommits.last().second == head) {
        m_since = words.first().toLongLong();
    } else {
        m_lastCommits.clear();
    }
}

RecentTables RecentTables::read(Database& db) {
    qint64 head = 0;
    QString text;
    db.each(QStringLiteral("SELECT seq, recent_tables FROM head"), {},
            [&](Row& row) { row.into(head, text); });
    return {head, text};
}

bool RecentTables::mayHaveChanged(QAnyStringView table, qint64 seq) const {
    return !reachBackTo(seq) || std::ranges::any_of(m_lastCommits, [&](const auto& last) {
        return last.second > seq && last.first == table;
    });
}

void RecentTables::noteCommit(qint64 seq, const QStringList& tables) {
    m_head = seq;
    m_lastCommits.removeIf([&](const auto& last) { return tables.contains(last.first); });
    for (const QString& table : tables) {
        m_lastCommits.emplaceBack(table, seq);
    }
    while (m_lastCommits.size() > std::max(mostRecentTables, tables.size())) {
        m_since = m_lastCommits.takeFirst().second;
    }
}

QString RecentTables::toText() const {
    QString text = QString::number(m_since);
    for (const auto& [table, seq] : m_lastCommits) {
        text.append(' ').append(table).append(' ').append(QString::number(seq));
    }
    return text;
}

} // namespace belfry
