#include "backend/text/cost.h"
#include "backend/text/markdown.h"
#include "backend/text/spans.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace belfry::text {
namespace {

/// Of the same length, with what belongs to a script replaced by letters that belong to none.
QString withoutScripts(const QString& text) {
    QString neutral;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::script(character) <= QChar::Script_Common) {
            neutral += QStringView(QChar::fromUcs4(character));
        } else {
            neutral += QStringView(QChar::requiresSurrogates(character) ? u"𝐀" : u"ℂ");
        }
    }
    return neutral;
}

} // namespace

QStringList mentions(const QString& markdown) {
    QStringList handles;
    int quotes = 0;
    walk(parse(markdown).get(), [&](cmark_node* node, bool entering) {
        if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) {
            quotes += entering ? 1 : -1;
        } else if (entering && quotes == 0 && holdsText(node)) {
            for (const Span& span : spansOf(node)) {
                if (!span.mention.isEmpty()) {
                    handles << span.mention.toLower();
                }
            }
        }
    });
    handles.removeDuplicates();
    return handles;
}

QString plainText(const QString& markdown) {
    QString text;
    walk(parse(markdown).get(), [&](cmark_node* node, bool entering) {
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
            text += literalOf(node);
        } else if (entering && holdsText(node)) {
            for (const Span& span : unmarkedSpansOf(node)) {
                text += span.text;
            }
            text += ' ';
        }
    });
    return withoutLongRunsOfMarks(text).simplified(); // a run may cross styles
}

QString firstCharacters(const QString& text, int count) {
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    // After Thai, Devanagari and the like, Qt goes on by that script's rules, and cuts an emoji to pieces.
    QTextBoundaryFinder neutral(QTextBoundaryFinder::Grapheme, withoutScripts(text));
    for (int taken = 0; taken < count;) {
        if (finder.toNextBoundary() < 0) {
            return text;
        }
        neutral.setPosition(finder.position());
        taken += neutral.isAtBoundary() ? 1 : 0;
    }
    return text.left(finder.position());
}

QString shortened(const QString& text, int count) {
    return firstCharacters(text, count).size() == text.size()
               ? text
               : firstCharacters(text, count - 1).trimmed() + u'…';
}

QStringList inPieces(const QString& text) {
    constexpr qsizetype longestPiece = 400;
    QStringList pieces;
    for (const QString& line : withoutLongRunsOfMarks(text).split('\n')) {
        qsizetype start = 0;
        do {
            qsizetype end = std::min(line.size(), start + longestPiece);
            if (const qsizetype space = QStringView(line).sliced(start, end - start).lastIndexOf(' ');
                end < line.size() && space > 0) {
                end = start + space + 1;
            } else if (end < line.size() && line[end].isLowSurrogate()) {
                --end;
            }
            pieces << line.sliced(start, end - start);
            start = end;
        } while (start < line.size());
    }
    return pieces;
}

bool runsRightToLeft(const QString& text) {
    static const QRegularExpression latin(R"([@＠][\w-]+|\b\w++://\S+)");
    return QString(text).remove(latin).isRightToLeft();
}

} // namespace belfry::text
