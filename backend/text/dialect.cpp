#include "backend/text/dialect.h"

#include <functional>

namespace belfry::text {

namespace {

// The parser takes each of these for a letter.
constexpr QChar filler(0xfde0);
constexpr QChar literalStar(0xfde1);
constexpr QChar literalNewline(0xfde2);
constexpr QChar marker(0xfde3);

/// Ends a bare address, as `<` does.
const QString addressEnd = '<' + QString(marker);
// Mathematics becomes a code span.
const QString mathsOpening = QString(7, '`') + marker;
const QString mathsClosing = marker + QString(7, '`');

const QString unspaced = R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー])";
const QString wideMark = "[，。！？；：、（）「」『』《》〈〉【】〔〕［］｛｝～“”‘’…　]";

QString rewritten(const QString& text, const QRegularExpression& pattern,
                  const std::function<QString(const QRegularExpressionMatch&)>& rewrite) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += rewrite(match);
        done = match.capturedEnd();
    }
    return done == 0 ? text : result.append(QStringView(text).sliced(done));
}

QString withMathsAsCode(const QString& markdown) {
    return rewritten(markdown, mathematics(), [](const QRegularExpressionMatch& match) -> QString {
        // A line of a formula may look like a list or a heading.
        const QString formula = match.captured("display").isEmpty()
                                    ? match.captured()
                                    : match.captured().replace('\n', literalNewline);
        return filler + mathsOpening + formula + mathsClosing + filler;
    });
}

QString withAddressesEnded(const QString& markdown) {
    static const QRegularExpression address(
        QString(R"((?<!<)(?:https?://|www\.)(?:(?!%1|[*~]{1,3}%2)[^\s<])*+(?<cut>(?=%1|[*~]))?)")
            .arg(wideMark, unspaced));
    return rewritten(markdown, address, [](const QRegularExpressionMatch& match) -> QString {
        return match.hasCaptured("cut") ? match.captured() + addressEnd : match.captured();
    });
}

/// Stars within a word or a sum are meant as typed, unless they end an emphasis that began before it.
QString withArithmeticKept(const QString& markdown) {
    static const QRegularExpression run(R"(\\.|\n\s*+\n|\*++)");
    const auto isOperand = [&](qsizetype at, char bracket) {
        return at >= 0 && at < markdown.size() && markdown[at].unicode() < 0x80 &&
               (markdown[at].isLetterOrNumber() || markdown[at] == bracket);
    };
    QList<qsizetype> open; // the lengths of the runs that may still be closed
    return rewritten(markdown, run, [&](const QRegularExpressionMatch& match) -> QString {
        const qsizetype before = match.capturedStart() - 1;
        const qsizetype after = match.capturedEnd();
        const qsizetype length = match.capturedLength();
        if (markdown[before + 1] != '*') {
            open.resize(markdown[before + 1] == '\n' ? 0 : open.size());
            return match.captured();
        }
        const bool mayOpen = after < markdown.size() && !markdown[after].isSpace();
        const bool mayClose = before >= 0 && !markdown[before].isSpace();
        const bool isBetweenOperands = isOperand(before, ')') && isOperand(after, '(');
        const bool isNumeric = isBetweenOperands && markdown[after].isDigit();
        if (mayClose && !open.isEmpty() &&
            (open.last() == length || (open.last() > length && !isBetweenOperands))) {
            open.removeLast();
        } else if (isBetweenOperands && (length == 1 || (length == 2 && isNumeric))) {
            return {length, literalStar};
        } else if (mayOpen) {
            open << length;
        }
        return match.captured();
    });
}

/// CommonMark wants a space or punctuation outside a mark that has punctuation inside. These scripts have no
/// spaces.
QString withMarksFlanked(QString markdown) {
    const QString mark = R"((?<![*~\\])(?:\*++|~~))";
    const QString punctuation = R"((?![*~\\])[\p{P}\p{S}])";
    static const QRegularExpression closing(
        QString(R"((?|(%1)(?=%2%3)|(%4)(?=%2[\p{L}\p{N}])))").arg(punctuation, mark, unspaced, wideMark));
    static const QRegularExpression opening(QString(R"((?|(%3%2)(?=%1)|([\p{L}\p{N}]%2)(?=%4)))")
                                                .arg(punctuation, mark, unspaced, "[（「『《〈【〔“‘]"));
    return markdown.replace(closing, "\\1" + QString(filler)).replace(opening, "\\1" + QString(filler));
}

bool isOurs(QChar unit) {
    return unit >= filler && unit <= marker;
}

} // namespace

const QRegularExpression& mathematics() {
    static const QRegularExpression pattern(
        R"(\\.(*SKIP)(*FAIL)|https?://[^\s]*+(*SKIP)(*FAIL))"
        R"(|(?<=^|^ |^  |^   )(?<display>\$\$(?:\\.|[^$`\n\\]|\n(?![ \t]*+(?:\r?\n|~~~)))++\$\$)(?=[ \t\r]*+$))"
        R"(|\$\$(?:\\.|[^$`\n\\])++\$\$)"
        R"(|(?<![A-Za-z0-9$])\$(?!\s)(?:\\.|[^$`\n\\])++(?<!\s)\$(?![A-Za-z0-9$]))",
        QRegularExpression::MultilineOption);
    return pattern;
}

QString adjusted(const QString& markdown) {
    QString text = markdown;
    if (std::ranges::any_of(markdown, isOurs)) {
        std::ranges::replace_if(text, isOurs, QChar(QChar::ReplacementCharacter));
    }
    const bool isAscii = std::ranges::all_of(markdown, [](QChar unit) { return unit.unicode() < 0x80; });
    text = text.contains('$') ? withMathsAsCode(text) : text;
    text = isAscii ? text : withMarksFlanked(withAddressesEnded(text));
    return text.contains('*') ? withArithmeticKept(text) : text;
}

QString restored(QString text) {
    if (std::ranges::none_of(std::as_const(text), isOurs)) {
        return text;
    }
    text.remove(filler).remove(mathsOpening).remove(mathsClosing).remove(addressEnd).remove(marker);
    return text.replace(literalStar, '*').replace(literalNewline, '\n');
}

} // namespace belfry::text
