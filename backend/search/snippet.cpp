#include "backend/search/snippet.h"

#include "backend/text/words.h"

#include <QSet>

namespace belfry::search {
namespace {

// In words, of which a Chinese character is one.
constexpr qsizetype wordsBefore = 5;
constexpr qsizetype wordsInView = 16;
constexpr qsizetype wordsInSnippet = 48;

using Words = std::vector<text::Word>;

struct Occurrence {
    qsizetype first = 0;
    qsizetype last = 0;
    const Phrase* phrase = nullptr;
};

bool standsAt(const Phrase& phrase, const Words& words, qsizetype first) {
    // Stemming changes little but the end of a word.
    if (const QString& word = words[size_t(first)].folded;
        !phrase.stem.isEmpty() && word.front() == phrase.stem.front() && text::stemOf(word) == phrase.stem) {
        return true;
    }
    for (qsizetype index = 0; index < phrase.words.size(); ++index) {
        const QString& word = words[size_t(first + index)].folded;
        const bool mayGoOn = phrase.isUnfinished && index + 1 == phrase.words.size();
        if (mayGoOn ? !word.startsWith(phrase.words[index]) : word != phrase.words[index]) {
            return false;
        }
    }
    return true;
}

std::vector<Occurrence> occurrencesIn(const Words& words, const Terms& terms) {
    std::vector<Occurrence> found;
    for (qsizetype first = 0; first < std::ssize(words); ++first) {
        for (const Phrase& phrase : terms.phrases) {
            const qsizetype last = first + phrase.words.size() - 1;
            if (last < std::ssize(words) && standsAt(phrase, words, first)) {
                found.push_back({first, last, &phrase});
            }
        }
    }
    return found;
}

/// The first word of the earliest stretch that shows the most different phrases.
qsizetype bestStart(const std::vector<Occurrence>& found, const Terms& terms) {
    qsizetype start = 0;
    qsizetype most = 0;
    for (auto from = found.begin(); from != found.end() && most < std::ssize(terms.phrases); ++from) {
        QSet<const Phrase*> shown;
        for (auto next = from; next != found.end() && next->first < from->first + wordsInView; ++next) {
            shown << next->phrase;
        }
        if (shown.size() > most) {
            most = shown.size();
            start = from->first;
        }
    }
    return start < 2 * wordsBefore ? 0 : start - wordsBefore;
}

Highlighted piecesOf(const QString& text, const Words& words, const std::vector<Occurrence>& found,
                     qsizetype from, qsizetype to) {
    Highlighted pieces;
    qsizetype done = from;
    for (const Occurrence& occurrence : found) {
        const qsizetype start = std::clamp(words[size_t(occurrence.first)].start, done, to);
        const qsizetype end = std::clamp(words[size_t(occurrence.last)].end, done, to);
        if (start < end) {
            pieces << text.sliced(done, start - done) << text.sliced(start, end - start);
            done = end;
        }
    }
    return pieces << text.sliced(done, to - done);
}

} // namespace

Highlighted highlighted(const QString& text, const Terms& terms) {
    const Words words = text::wordsOf(text);
    return piecesOf(text, words, occurrencesIn(words, terms), 0, text.size());
}

Highlighted snippetOf(const QString& text, const Terms& terms) {
    const Words words = text::wordsOf(text);
    const std::vector<Occurrence> found = occurrencesIn(words, terms);
    const qsizetype first = bestStart(found, terms);
    const qsizetype from = first == 0 ? 0 : words[size_t(first)].start;
    const bool isCutShort = first + wordsInSnippet < std::ssize(words);
    const qsizetype to = isCutShort ? words[size_t(first + wordsInSnippet - 1)].end : text.size();
    Highlighted pieces = piecesOf(text, words, found, from, to);
    pieces.first().prepend(from > 0 ? "…" : "");
    pieces.last().append(isCutShort ? "…" : "");
    return pieces;
}

} // namespace belfry::search
