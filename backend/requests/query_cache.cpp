#include "backend/requests/query_cache.h"

#include "backend/facts/changes.h"

#include <QScopeGuard>

namespace belfry {

void QueryCache::moveTo(Database& db) {
    const RecentTables recent = RecentTables::read(db);
    const qint64 before = std::exchange(m_seq, recent.head());
    const auto anyChanged = [&](std::initializer_list<const char*> tables) {
        return std::ranges::any_of(tables,
                                   [&](const char* table) { return recent.mayHaveChanged(table, before); });
    };
    if (m_answers.size() >= mostAnswers || m_seq < before ||
        std::exchange(m_reconnections, db.reconnections()) != db.reconnections() ||
        anyChanged({RecentTables::unknown, "outbox"})) {
        forget();
    }
    if (m_seq == before || m_answers.isEmpty()) {
        return;
    }
    auto afterFault = qScopeGuard([this] { forget(); });
    const Changes changes = changesSince(db, before, recent);
    afterFault.dismiss();
    const bool timelinesChanged =
        changes.sweeping || anyChanged({"posts", "reposts", "member_follows", "channel_follows"});
    m_answers.removeIf([&](const decltype(m_answers)::iterator& answer) {
        const Question& question = answer.key();
        return question.until == SubjectChanges ? changes.touches(question.subject)
                                                : question.until == AnyCommit || timelinesChanged;
    });
}

} // namespace belfry
