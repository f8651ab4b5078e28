#pragma once

#include "backend/community/community.h"

// A made-up community of any size, for measuring. docs/performance.md describes its shape.
namespace belfry::generator {

/// What every generated community has, whatever its size and seed.
namespace known {
inline constexpr auto admin = "admin";
inline constexpr auto star = "star";         ///< Followed by four members in five.
inline constexpr auto reader = "reader";     ///< Follows one member in 25.
inline constexpr auto ordinary = "ordinary"; ///< Follows 20, and is followed by 20.
/// A topic near the end with a twentieth of all that was written as its replies, up to 5,000.
inline constexpr auto longThread = "018cc251-f400-7000-8000-000000000000";
inline constexpr auto busiestChannel = "general";
inline constexpr auto commonWord = "garden";
inline constexpr auto rareWord = "quincunx"; ///< In 50 texts, spread evenly.
inline constexpr auto chineseWord = "天气";
} // namespace known

struct Recipe {
    qint64 members = 5000;
    qint64 writings = 100'000; ///< Posts and replies.
    qint64 seed = 1;
};

struct Tally {
    qint64 follows = 0;
    qint64 posts = 0;
    qint64 replies = 0;
    qint64 likes = 0;
};

/// Throws `invalid` for sizes that make no sense.
void requireSensible(const Recipe& recipe);
/// All in one transaction. Throws `conflict` if the community has members. `progress` is given each new
/// percentage.
Tally generate(Community& community, const Recipe& recipe, const std::function<void(int)>& progress = {});

} // namespace belfry::generator
