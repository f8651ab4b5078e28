#include "backend/text/spans.h"
#include "backend/text/dialect.h"

#include <QRegularExpression>

namespace belfry::text {
namespace {

/// Turns nested styles into a flat run of spans.
class Flattener {
public:
    void visit(cmark_node* node, bool entering) {
        const int step = entering ? 1 : -1;
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
        case CMARK_NODE_HTML_INLINE:
            if (const QString text = literalOf(node); !text.isEmpty()) {
                add(text);
            }
            break;
        case CMARK_NODE_HTML_BLOCK: add(literalOf(node).trimmed()); break;
        case CMARK_NODE_CODE: add(literalOf(node)).code = true; break;
        case CMARK_NODE_SOFTBREAK:
        case CMARK_NODE_LINEBREAK: add("\n"); break;
        case CMARK_NODE_STRONG: m_strong += step; break;
        case CMARK_NODE_EMPH: m_emphasis += step; break;
        case CMARK_NODE_LINK:
        case CMARK_NODE_IMAGE: visitLink(node, entering); break;
        default: m_struck += isA(node, "strikethrough") ? step : 0;
        }
    }

    std::vector<Span> spans;

private:
    void visitLink(cmark_node* node, bool entering) {
        if (!entering) {
            m_urls.removeLast();
            return;
        }
        m_urls << restored(QString::fromUtf8(cmark_node_get_url(node)));
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
            add({}).picture = true;
        } else if (cmark_node_first_child(node) == nullptr) {
            add(m_urls.last());
        }
    }

    Span& add(const QString& text) {
        return spans.emplace_back(Span{.text = text,
                                       .strong = m_strong > 0,
                                       .emphasis = m_emphasis > 0,
                                       .struck = m_struck > 0,
                                       .linked = !m_urls.isEmpty(),
                                       .url = m_urls.value(0)});
    }

    int m_strong = 0;
    int m_emphasis = 0;
    int m_struck = 0;
    QStringList m_urls;
};

/// Cuts out of ordinary text what `pattern` finds, and lets `mark` say what each such piece is.
std::vector<Span> cutOut(const std::vector<Span>& spans, const QRegularExpression& pattern,
                         const std::function<void(Span&)>& mark) {
    std::vector<Span> pieces;
    for (const Span& span : spans) {
        qsizetype offset = 0;
        const auto takeUpTo = [&](qsizetype end) -> Span& {
            Span& piece = pieces.emplace_back(span);
            piece.text = span.text.sliced(offset, end - offset);
            offset = end;
            return piece;
        };
        if (!span.code && !span.linked) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(span.text)) {
                if (match.capturedStart() > offset) {
                    takeUpTo(match.capturedStart());
                }
                mark(takeUpTo(match.capturedEnd()));
            }
        }
        if (offset == 0 || offset < span.text.size()) {
            takeUpTo(span.text.size());
        }
    }
    return pieces;
}

/// The parser finds bare addresses of the web only.
std::vector<Span> withOwnAddresses(const std::vector<Span>& spans) {
    static const QRegularExpression pattern(R"(\bbelfry://[\w%/#.~-]*[\w/])");
    return cutOut(spans, pattern, [](Span& address) {
        address.linked = true;
        address.url = address.text;
    });
}

/// The spans' text, with blanks where a mention cannot be.
QString ordinaryText(const std::vector<Span>& spans) {
    QString text;
    for (const Span& span : spans) {
        text += span.code || span.linked ? QString(span.text.size(), ' ') : span.text;
    }
    return text;
}

/// A mention may cross styles, as in `@**kit**`, so it is found in the joined text and cut out of the spans.
std::vector<Span> withMentions(const std::vector<Span>& spans) {
    // \p{Latin} alone also takes the narrow space that French puts before "!".
    static const QRegularExpression pattern(R"((?<!(?=\p{L})\p{Latin}|[\x{300}-\x{36f}0-9_@!#$%&*/])[@＠])"
                                            R"(([A-Za-z0-9_]++(?:-[A-Za-z0-9_]++)*+))"
                                            R"((?!(?=\p{L})\p{Latin}|[\x{300}-\x{36f}@]|://))");
    auto matches = pattern.globalMatch(ordinaryText(spans));
    std::vector<Span> pieces;
    qsizetype offset = 0;
    for (const Span& span : spans) {
        const qsizetype start = offset;
        const qsizetype end = start + span.text.size();
        do {
            Span& piece = pieces.emplace_back(span);
            qsizetype cut = end;
            if (matches.hasNext()) {
                const QRegularExpressionMatch match = matches.peekNext();
                const bool inside = offset >= match.capturedStart();
                cut = std::min(end, inside ? match.capturedEnd() : match.capturedStart());
                piece.mention = inside ? match.captured(1) : QString();
                if (cut == match.capturedEnd()) {
                    matches.next();
                }
            }
            piece.text = span.text.mid(offset - start, cut - offset);
            offset = cut;
        } while (offset < end);
    }
    return pieces;
}

} // namespace

std::vector<Span> unmarkedSpansOf(cmark_node* block) {
    Flattener flattener;
    walk(block, [&](cmark_node* node, bool entering) { flattener.visit(node, entering); });
    return std::move(flattener.spans);
}

std::vector<Span> spansOf(cmark_node* block) {
    return withMentions(withOwnAddresses(unmarkedSpansOf(block)));
}

std::vector<Span> withChannels(const std::vector<Span>& spans, const QStringList& names) {
    const QString text = ordinaryText(spans).replace(u'＃', u'#');
    QStringList named;
    if (text.contains('#')) {
        std::ranges::copy_if(names, std::back_inserter(named), [&](const QString& name) {
            return text.contains('#' + name, Qt::CaseInsensitive);
        });
    }
    if (named.isEmpty()) {
        return spans;
    }
    // A name can hold spaces, so the longest that fits is meant.
    std::ranges::sort(named, std::greater(), &QString::size);
    std::ranges::transform(named, named.begin(), qOverload<const QString&>(&QRegularExpression::escape));
    const QRegularExpression pattern(QString(R"((?<!%1|[&#/])[#＃](?:%2)(?!-?%1))")
                                         .arg(R"((?:(?=\p{L})\p{Latin}|[0-9_]))", named.join('|')),
                                     QRegularExpression::CaseInsensitiveOption);
    return cutOut(spans, pattern, [&](Span& piece) {
        const auto name = std::ranges::find_if(names, [&](const QString& each) {
            return each.compare(QStringView(piece.text).sliced(1), Qt::CaseInsensitive) == 0;
        });
        piece.channel = name == names.end() ? QString() : *name;
    });
}

} // namespace belfry::text
