#pragma once

#include "backend/engine/community.h"
#include "backend/synthetic/generator.h"
#include "backend/synthetic/seeded_random.h"

// What the jobs pick from a generated community to work on.
namespace belfry::bench {

namespace known = synthetic::known;
using synthetic::SeededRandom;

inline constexpr Paging firstPage{.limit = 40};
inline constexpr auto usualText = "I think we should fix the garden fence before the weather gets any worse.";

/// From a folder, or a PostgreSQL URL.
DataFolder storeAt(const QString& place);

QStringList textsOf(Community& community, const QString& sql, const Values& values = {});
qint64 numberOf(Community& community, const QString& sql, const Values& values = {});

QStringList newestPosts(Community& community, int count);
/// The handles of members who are none of the known ones. There may be fewer than asked for.
QStringList someMembers(Community& community, int count);

struct Like {
    QString member;
    QString post;
    QString author;
};

/// Likes that nobody has given yet, by these members, of others' posts. The newest posts get the most.
std::vector<Like> freshLikes(Community& community, const QStringList& members, int count);

} // namespace belfry::bench
