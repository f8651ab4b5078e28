#pragma once

#include "backend/core/reason.h"
#include <QString>

namespace belfry {

/// How long a kind of text may be, in Unicode code points.
struct Limit {
    Reason what;
    int characters;
};

namespace limits {
inline const Limit title{Reason::coded("title_field", "title"), 300};
inline const Limit body{Reason::coded("text_field", "text"), 65'536};
inline const Limit message{Reason::coded("message_field", "message"), 10'000};
inline const Limit name{Reason::coded("name_field", "name"), 100};
inline const Limit bio{Reason::coded("bio_field", "bio"), 1'000};
inline const Limit channel{Reason::coded("channel_name_field", "channel's name"), 50};
inline const Limit mutedWord{Reason::coded("muted_word_field", "muted word"), 100};
inline const Limit pollOption{Reason::coded("poll_option_field", "option"), 100};
inline const Limit place{Reason::coded("place_field", "place"), 300};
inline const Limit description{Reason::coded("description_field", "description"), 300};
} // namespace limits

/// Returns `text` if it can be stored whole; throws `too_large` or `invalid` if not.
QString checked(const QString& text, const Limit& limit);

/// As `checked`, and it must say something.
QString checkedNotBlank(const QString& text, const Limit& limit);

/// As `checkedNotBlank`, unless something else speaks for it, such as files.
QString checkedBody(const QString& text, const Limit& limit, bool mayBeBlank);
/// As `checked`, with line breaks and runs of spaces made single spaces.
QString checkedLine(const QString& text, const Limit& limit);

/// As `checkedLine`, and it must hide nothing. It may be empty, but must not only look so.
QString checkedName(const QString& text, const Limit& limit);

/// For a line from elsewhere, which cannot be refused: as much of it as can be stored.
QString fittedLine(const QString& text, const Limit& limit);
/// Without what `checked` refuses at any length.
QString mendedText(const QString& text);

} // namespace belfry
