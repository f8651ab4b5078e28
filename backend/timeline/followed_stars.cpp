#include "backend/timeline/followed_stars.h"

#include "backend/facts/recent_tables.h"

namespace belfry::timeline {
namespace {

constexpr qsizetype mostMembersKept = 1000;
constexpr int fewEvents = 50;

const QString isStar = "m.followers >= (SELECT star_followers FROM community)";
// CROSS JOIN makes SQLite walk the stars, who are fewer than those whom one member may follow.
const QString starsOfMember = "SELECT m.id, m.feed_seq FROM members m CROSS JOIN member_follows f WHERE %1" +
                              isStar + " AND f.target = m.id AND f.member = ? AND f.deleted = 0";

std::vector<Star> readStars(Database& db, const QString& sql, const Values& values = {}) {
    return db.all<Star>(sql, values, [](Row& row, Star& star) { row.into(star.id, star.feedSeq); });
}

} // namespace

std::vector<Star> FollowedStars::of(Database& db, RowId member) {
    forgetIfStale(db);
    if (const auto known = m_byMember.constFind(member); known != m_byMember.cend()) {
        std::vector<Star> stars = readStars(db, "SELECT id, feed_seq FROM members m WHERE " + isStar);
        std::erase_if(stars, [&](const Star& star) { return !known->contains(star.id); });
        return stars;
    }
    std::vector<Star> stars = readStars(db, starsOfMember.arg(""), {member});
    QSet<RowId>& ids = m_byMember[member];
    for (const Star& star : stars) {
        ids << star.id;
    }
    return stars;
}

void FollowedStars::forgetIfStale(Database& db) {
    const RecentTables recent = RecentTables::read(db);
    const qint64 before = std::exchange(m_seq, recent.head());
    const auto hasChanged = [&](const char* table) { return recent.mayHaveChanged(table, before); };
    if (std::exchange(m_reconnections, db.reconnections()) != db.reconnections() || m_seq < before ||
        m_byMember.size() > mostMembersKept ||
        std::ranges::any_of(std::array{RecentTables::unknown, "outbox", "community", "member_follows"},
                            hasChanged)) {
        m_byMember.clear();
    }
}

std::vector<Star> starsActiveAbove(Database& db, RowId member, qint64 floor) {
    const QString actors = "SELECT author FROM posts WHERE deleted = 0 AND position > ? "
                           "UNION ALL SELECT member FROM reposts WHERE deleted = 0 AND position > ?";
    return db.exists("SELECT 1 FROM (" + actors + " LIMIT 1 OFFSET ?) AS beyond", {floor, floor, fewEvents})
               ? readStars(db, starsOfMember.arg(""), {member})
               : readStars(db, starsOfMember.arg("m.id IN (" + actors + ") AND +"), {floor, floor, member});
}

} // namespace belfry::timeline
