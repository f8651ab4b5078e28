#include "tests/crash/rig/ledger.h"

#include "backend/store/database.h"

namespace belfry::test {

QStringList Ledger::breachesIn(const QHash<QString, int>& marks) const {
    QStringList breaches;
    for (const auto& [mark, fate] : m_fates.asKeyValueRange()) {
        if (fate == Acknowledged && !marks.contains(mark)) {
            breaches << mark + " was lost";
        }
    }
    for (const auto& [mark, times] : marks.asKeyValueRange()) {
        if (m_fates.value(mark, Refused) == Refused) {
            breaches << mark + " was refused or never sent";
        } else if (times != 1) {
            breaches << mark + " took effect more than once";
        }
    }
    return breaches;
}

QHash<QString, int> marksIn(const DataFolder& folder) {
    QHash<QString, int> marks;
    folder.open().each(
        "SELECT body, 1 FROM posts UNION ALL SELECT body, 1 FROM replies "
        "UNION ALL SELECT body, 1 FROM messages "
        "UNION ALL SELECT 'like of ' || body, likes FROM posts WHERE likes > 0 "
        "UNION ALL SELECT 'view of ' || body, total FROM post_views v JOIN posts p ON p.id = v.post",
        {}, [&](Row& row) {
            QString mark;
            int times = 0;
            row.into(mark, times);
            marks[mark] += times;
        });
    return marks;
}

} // namespace belfry::test
