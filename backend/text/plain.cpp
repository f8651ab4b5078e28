#include "backend/text/markdown.h"
#include "backend/text/spans.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace belfry::text {

QStringList mentions(const QString& markdown) {
    QStringList handles;
    walk(parse(markdown).get(), [&](cmark_node* node, bool entering) {
        if (entering && holdsText(node)) {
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
            for (const Span& span : spansOf(node)) {
                text += span.text;
            }
            text += ' ';
        }
    });
    return text.simplified();
}

QString firstCharacters(const QString& text, int count) {
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (int taken = 0; taken < count; ++taken) {
        if (finder.toNextBoundary() < 0) {
            return text;
        }
    }
    return text.left(finder.position());
}

bool runsRightToLeft(const QString& text) {
    static const QRegularExpression latin(R"([@＠][\w-]+|\b\w++://\S+)");
    return QString(text).remove(latin).isRightToLeft();
}

} // namespace belfry::text
