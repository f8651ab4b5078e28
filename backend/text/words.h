#pragma once

#include <QString>

#include <vector>

namespace belfry::text {

/// The form in which words are compared: no case, no accents, and no wide or joined letters.
QString comparable(const QString& text);

/// Whether `phrase` stands in `text` as whole words. Scripts that are written without spaces match anywhere.
bool holdsPhrase(const QString& text, const QString& phrase);

/// A word in its comparable form, and where it stands in its text.
struct Word {
    QString folded;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// The words of a text in normal form C. Each emoji is one, and so is each character of a script that is
/// written without spaces: a word of such a script is then found as a phrase.
std::vector<Word> wordsOf(const QString& text);

/// What the forms of an English word have in common, by Snowball's stemmer. Any other word is its own stem.
QString stemOf(const QString& folded);

} // namespace belfry::text
