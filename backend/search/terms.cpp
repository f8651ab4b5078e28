#include "backend/search/terms.h"

#include "backend/core/failure.h"
#include "backend/text/cost.h"
#include "backend/text/words.h"

#include <QRegularExpression>

namespace belfry::search {

namespace {

/// The first day of a year, a month or a day, and the first day after it.
std::pair<QDate, QDate> periodOf(const QString& text) {
    static const QRegularExpression form(R"(^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$)");
    const QRegularExpressionMatch match = form.match(text.normalized(QString::NormalizationForm_KC));
    const auto part = [&](int index) { return match.hasCaptured(index) ? match.captured(index).toInt() : 1; };
    const QDate first(part(1), part(2), part(3));
    if (!match.hasMatch() || !first.isValid()) {
        throw Failure(Error::Invalid,
                      Reason::coded("search_date", "Write a date like 2030-05-01, 2030-05 or 2030."));
    }
    return {first, match.hasCaptured(3) ? first.addDays(1) : first.addMonths(match.hasCaptured(2) ? 1 : 12)};
}

void addFilter(Terms& terms, const QString& filter, const QString& value) {
    if (filter == "before") {
        const QDate day = periodOf(value).first;
        terms.until = terms.until.isValid() ? std::min(terms.until, day) : day;
    } else if (filter == "after") {
        terms.from = std::max(terms.from, periodOf(value).second);
    } else if (filter == "has") {
        terms.hasFile = true;
    } else {
        (filter == "from" ? terms.authors : terms.places) << value;
    }
}

} // namespace

Terms Terms::parse(const QString& typed) {
    static const QRegularExpression term(
        QString(
            R"((?=\S)(?:(?<filter>from|in|before|after|has(?=[:：]files?(?!\S)))[:：]|(?<!\S)(?<minus>-)(?=[\p{L}\p{N}%1]))?)"
            R"((?:[%1](?<quoted>[^%1]*)(?<closed>[%1])?|(?<bare>[^\s%1]*)))")
            .arg("\"“”„＂"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);

    // The round trip replaces half a surrogate pair, which no pattern would match past.
    const QString whole = text::withoutLongRunsOfMarks(QString::fromUtf8(typed.toUtf8()))
                              .normalized(QString::NormalizationForm_C);
    Terms terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(whole)) {
        const QString text = match.captured("quoted") + match.captured("bare");
        if (const QString filter = match.captured("filter").toLower(); !filter.isEmpty()) {
            if (!text.trimmed().isEmpty()) {
                addFilter(terms, filter, text.simplified());
            }
            continue;
        }
        Phrase phrase;
        for (const text::Word& word : text::wordsOf(text)) {
            phrase.words << word.folded;
            phrase.isUnfinished = word.end == text.size();
        }
        if (phrase.words.isEmpty()) {
            continue;
        }
        // A single letter begins too many words, and may be a name, as `c` is.
        phrase.isUnfinished &= match.capturedEnd() == whole.size() && !match.hasCaptured("closed") &&
                               !match.hasCaptured("minus") && phrase.words.last().size() > 1;
        if (phrase.words.size() == 1 && !match.hasCaptured("quoted")) {
            phrase.stem = text::stemOf(phrase.words.first());
        }
        (match.hasCaptured("minus") ? terms.excluded : terms.phrases).push_back(phrase);
    }
    return terms;
}

} // namespace belfry::search
