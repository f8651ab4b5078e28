#include "backend/text/markdown.h"
#include "backend/text/spans.h"

#include <QRegularExpression>
#include <QUrl>
#include <cmark-gfm-core-extensions.h>

namespace belfry::text {
namespace {

/// Lists and quotes deeper than this are drawn flat: there is no room to indent them, and layout would crawl.
constexpr int deepestNesting = 16;

/// What a window can lay out without a wait, in characters of plain text. The rest take more each.
constexpr qsizetype mostWeight = 100'000;
constexpr qsizetype frameWeight = 1500;
constexpr qsizetype elementWeight = 40;
constexpr qsizetype symbolWeight = 15;
constexpr qsizetype emojiWeight =
    400; ///< Qt decodes its picture again for each use, in each pass of a layout.

qsizetype weightOf(QChar unit) {
    if (unit == '\n') {
        return elementWeight;
    }
    // The blocks of emoji: from U+1F000 by their high surrogates, and from U+2600.
    if (const char16_t code = unit.unicode();
        (code >= 0xd83c && code <= 0xd83e) || (code >= 0x2600 && code <= 0x27bf)) {
        return emojiWeight;
    }
    return unit.isSurrogate() || (unit.unicode() > 0x2000 && (unit.isSymbol() || unit.isMark()))
               ? symbolWeight
               : 1;
}

/// The site that a link leads to, if its text names another.
QString hiddenDestination(const QString& text, const QString& url) {
    static const QRegularExpression unseen(R"(\p{Cf})");
    static const QRegularExpression site(R"((?<![\w-])(?:[\w-]++[.。])+\p{L}{2,}+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const auto comparable = [](const QString& host) {
        const QString ascii = QUrl::toAce(host);
        return ascii.startsWith("www.") ? ascii.mid(4) : ascii;
    };
    const QUrl address(url);
    const QString host = address.scheme() == "mailto" ? address.path().section('@', -1) : address.host();
    const QString said = text.left(1000).remove(unseen).normalized(QString::NormalizationForm_KC);
    const QString named = site.match(said.section('@', address.scheme() == "mailto" ? -1 : 0)).captured();
    return named.isEmpty() || comparable(named) == comparable(host) ? QString() : QString(QUrl::toAce(host));
}

QString wrapped(const QString& tag, const QString& html) {
    return QString("<%1>%2</%1>").arg(tag, html);
}

QString codeOf(cmark_node* block) {
    const QString code = literalOf(block);
    return code.endsWith('\n') ? code.chopped(1) : code;
}

/// The attribute for the block that holds these spans, if it needs one.
QString directionOf(const std::vector<Span>& spans) {
    QString text;
    for (const Span& span : spans) {
        text += span.code || !span.channel.isEmpty() ? " " : span.text;
    }
    return runsRightToLeft(text) ? R"( dir="rtl")" : "";
}

/// The attribute by which Qt draws a box in place of a list item's bullet, if it is a task.
QString boxOf(cmark_node* item) {
    if (!isA(item, "tasklist")) {
        return {};
    }
    return cmark_gfm_extensions_get_tasklist_item_checked(item) ? R"( class="checked")"
                                                                : R"( class="unchecked")";
}

auto targetOf(const Span& span) {
    return std::tie(span.url, span.mention, span.channel);
}

class Renderer {
public:
    Renderer(const std::function<bool(const QString&)>& isMember, QStringList channels)
        : m_isMember(isMember), m_channels(std::move(channels)) {}

    QString html(cmark_node* root) {
        QString out;
        walk(root, [&](cmark_node* node, bool entering) {
            if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) {
                m_quotes += entering ? 1 : -1;
            }
            if (entering) {
                m_open.push_back(!isFull());
                out += isFull() ? QString() : opening(node);
            }
            if (!entering || isLeaf(node)) {
                out += m_open.back() ? closing(node) : QString();
                m_open.pop_back();
            }
        });
        return out;
    }

    /// The content of a quote that has a frame of its own.
    QString quotedHtml(cmark_node* quote) {
        QString out;
        ++m_quotes;
        for (cmark_node* child = cmark_node_first_child(quote); child != nullptr;
             child = cmark_node_next(child)) {
            out += html(child);
        }
        --m_quotes;
        return out;
    }

    bool isFull() const { return m_weight > mostWeight; }
    void addFrame() { m_weight += frameWeight; }

    /// As much of the text as there is still room for.
    QString fitted(const QString& text) {
        m_weight += elementWeight;
        qsizetype size = 0;
        while (size < text.size() && (!isFull() || text[size].isLowSurrogate())) {
            m_weight += weightOf(text[size++]);
        }
        return text.first(size);
    }

private:
    static bool isLeaf(cmark_node* node) {
        return QList{CMARK_NODE_HTML_BLOCK, CMARK_NODE_THEMATIC_BREAK, CMARK_NODE_CODE_BLOCK,
                     CMARK_NODE_TEXT,       CMARK_NODE_SOFTBREAK,      CMARK_NODE_LINEBREAK,
                     CMARK_NODE_CODE,       CMARK_NODE_HTML_INLINE}
            .contains(cmark_node_get_type(node));
    }

    static QString containerTag(cmark_node* node) {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_BLOCK_QUOTE: return "blockquote";
        case CMARK_NODE_LIST: return cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? "ol" : "ul";
        case CMARK_NODE_ITEM: return "li";
        default: break;
        }
        if (isA(node, "table_row") || isA(node, "table_header")) {
            return "tr";
        }
        return isA(node, "table") ? "table" : "";
    }

    static QString textTag(cmark_node* node) {
        if (isA(node, "table_cell")) {
            return isA(cmark_node_parent(node), "table_header") ? "th" : "td";
        }
        const int level = cmark_node_get_heading_level(node);
        return level == 0 ? "p" : (level <= 2 ? "h3" : "h4");
    }

    QString opening(cmark_node* node) {
        if (holdsText(node) || isA(node, "thematic_break") || !containerTag(node).isEmpty()) {
            m_weight += elementWeight;
        }
        if (holdsText(node)) {
            const std::vector<Span> spans = withChannels(spansOf(node), m_channels);
            const bool beginsItem = cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM &&
                                    cmark_node_previous(node) == nullptr;
            return beginsItem ? html(spans)
                              : QString("<%1%2>%3</%1>").arg(textTag(node), directionOf(spans), html(spans));
        }
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
            return wrapped("pre", fitted(codeOf(node)).toHtmlEscaped());
        }
        if (cmark_node_get_type(node) == CMARK_NODE_THEMATIC_BREAK) {
            return R"(<p class="rule" align="center">· · ·</p>)";
        }
        const QString tag = containerTag(node);
        if (tag.isEmpty() || ++m_depth > deepestNesting) {
            return {};
        }
        if (tag == "li") {
            cmark_node* first = cmark_node_first_child(node);
            return "<li" + boxOf(node) +
                   (first != nullptr && holdsText(first) ? directionOf(spansOf(first)) : QString()) + '>';
        }
        return tag == "ol" ? QString(R"(<ol start="%1">)").arg(cmark_node_get_list_start(node))
                           : '<' + tag + '>';
    }

    QString closing(cmark_node* node) {
        const QString tag = containerTag(node);
        return tag.isEmpty() || m_depth-- > deepestNesting ? QString() : "</" + tag + '>';
    }

    /// A link is written once, however many styles its text has.
    QString html(const std::vector<Span>& spans) {
        QString out;
        for (auto span = spans.begin(); span != spans.end() && !isFull();) {
            const Span& first = *span;
            QString run;
            QString said;
            for (; span != spans.end() && targetOf(*span) == targetOf(first); ++span) {
                run += isFull() ? QString() : styled(*span);
                said += span->text;
            }
            out += linked(first, run);
            if (const QString site = isSafeToOpen(first.url) ? hiddenDestination(said, first.url) : QString();
                !site.isEmpty()) {
                out += " <b>→\u00a0" + site.toHtmlEscaped() + "</b>";
            }
        }
        return out;
    }

    QString styled(const Span& span) {
        QString out = span.picture ? "🖼\u00a0" : fitted(span.text).toHtmlEscaped().replace('\n', "<br>");
        for (const auto& [isSet, tag] :
             {std::pair{span.code, "code"}, {span.emphasis, "i"}, {span.strong, "b"}, {span.struck, "s"}}) {
            out = isSet ? wrapped(tag, out) : out;
        }
        return out;
    }

    QString linked(const Span& span, const QString& out) const {
        if (!span.mention.isEmpty() && m_quotes == 0 && m_isMember(span.mention)) {
            return QString(R"(<a href="/members/%1">%2</a>)").arg(span.mention, out);
        }
        if (!span.channel.isEmpty()) {
            return QString(R"(<a href="/channels/%1">%2</a>)")
                .arg(QUrl::toPercentEncoding(span.channel), out);
        }
        return isSafeToOpen(span.url) || span.url.startsWith("belfry://")
                   ? QString(R"(<a href="%1">%2</a>)").arg(span.url.toHtmlEscaped(), out)
                   : out;
    }

    const std::function<bool(const QString&)>& m_isMember;
    QStringList m_channels;
    std::vector<bool> m_open; ///< For each node that the walk is in, whether there was room to open it.
    qsizetype m_weight = 0;
    int m_depth = 0;
    int m_quotes = 0;
};

} // namespace

std::vector<Block> render(const QString& markdown, const std::function<bool(const QString&)>& isMember,
                          const std::function<QStringList()>& channelNames) {
    const Tree tree = parse(markdown);
    const bool mayNameChannels = markdown.contains('#') || markdown.contains(u'＃');
    Renderer renderer(isMember, mayNameChannels ? channelNames() : QStringList());
    std::vector<Block> blocks;
    for (cmark_node* node = cmark_node_first_child(tree.get()); node != nullptr && !renderer.isFull();
         node = cmark_node_next(node)) {
        const size_t frames = blocks.size();
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
            const QString language =
                QString::fromUtf8(cmark_node_get_fence_info(node)).section(' ', 0, 0).toLower();
            blocks.push_back({Block::Code, renderer.fitted(codeOf(node)), language});
        } else if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) {
            blocks.push_back({Block::Quote, renderer.quotedHtml(node)});
        } else if (!blocks.empty() && blocks.back().kind == Block::Prose) {
            blocks.back().content += renderer.html(node);
        } else {
            blocks.push_back({Block::Prose, renderer.html(node)});
        }
        if (blocks.size() > frames) {
            renderer.addFrame();
        }
    }
    if (renderer.isFull()) {
        blocks.push_back({Block::Whole, markdown});
    }
    return blocks;
}

bool isSafeToOpen(const QString& url) {
    const QString scheme = QUrl(url).scheme();
    return scheme == "https" || scheme == "http" || scheme == "mailto";
}

} // namespace belfry::text
