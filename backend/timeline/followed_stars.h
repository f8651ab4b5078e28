#pragma once

#include "backend/store/database.h"

#include <QHash>
#include <QSet>

namespace belfry::timeline {

struct Star {
    RowId id = 0;
    qint64 feedSeq = 0;
};

/// Which stars each member follows. Finding that out takes two seeks for each star, so it is kept until
/// anyone's follows change. Give it committed rows only.
class FollowedStars {
public:
    std::vector<Star> of(Database& db, RowId member);

private:
    void forgetIfStale(Database& db);

    QHash<RowId, QSet<RowId>> m_byMember;
    qint64 m_seq = 0;
    int m_reconnections = 0; ///< A database that comes back may have been restored.
};

/// Those whom the member follows, less some who have done nothing above `floor`. Nothing is kept.
std::vector<Star> starsActiveAbove(Database& db, RowId member, qint64 floor);

} // namespace belfry::timeline
