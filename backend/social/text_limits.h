#pragma once

#include <QString>

namespace belfry {

/// How long a kind of text may be, in Unicode code points.
struct Limit {
    const char* what;
    int characters;
};

namespace limits {
inline constexpr Limit title{"title", 300};
inline constexpr Limit body{"text", 65'536};
inline constexpr Limit message{"message", 10'000};
inline constexpr Limit name{"name", 100};
inline constexpr Limit bio{"bio", 1'000};
inline constexpr Limit channel{"channel's name", 50};
inline constexpr Limit mutedWord{"muted word", 100};
} // namespace limits

/// Returns `text` if it can be stored whole; throws `too_large` or `invalid` if not.
QString checked(const QString& text, const Limit& limit);

/// As `checked`, and it must say something.
QString checkedNotBlank(const QString& text, const Limit& limit);

/// As `checkedNotBlank`, but files may speak for it.
QString checkedBody(const QString& text, const Limit& limit, bool hasFiles);
/// As `checked`, with line breaks and runs of spaces made single spaces.
QString checkedLine(const QString& text, const Limit& limit);

} // namespace belfry
