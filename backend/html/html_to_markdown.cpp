#include "backend/html/html_to_markdown.h"

#include "backend/core/failure.h"
#include "backend/html/html_tree.h"
#include "backend/html/inline_markdown.h"

#include <QRegularExpression>
#include <QStringList>

namespace belfry {
namespace {

using Node = const HtmlNode*;

bool isOneOf(Node node, std::initializer_list<const char*> tags) {
    return std::ranges::any_of(tags, [&](const char* tag) { return node->tag == tag; });
}

std::vector<Node> childrenOf(Node node) {
    std::vector<Node> children;
    std::ranges::transform(node->children, std::back_inserter(children),
                           [](const auto& child) { return child.get(); });
    return children;
}

/// Empty for a node that is no style.
QString markOf(Node node) {
    static const QHash<QByteArray, QString> marks{
        {"em", "*"}, {"i", "*"}, {"strong", "**"}, {"b", "**"}, {"s", "~~"}, {"strike", "~~"}, {"del", "~~"}};
    // Word processors give their styles in CSS.
    static const QRegularExpression bold(R"(font-weight: *(?:bold|[6-9]00))");
    static const QRegularExpression italic("font-style: *italic");

    const QString style = node->attributes.value("style");
    if (node->tag == "span") {
        return QString(style.contains(bold) ? "**" : "") + (style.contains(italic) ? "*" : "");
    }
    return marks.value(node->tag);
}

/// A style or a span around whole blocks, which Markdown cannot write. A link around them stays one link.
bool wrapsBlocks(Node node) {
    static const QByteArrayList blockTags{"p", "blockquote", "ul", "ol", "li", "pre", "table"};
    return node->tag != "a" && !blockTags.contains(node->tag) &&
           std::ranges::any_of(childrenOf(node), [](Node child) {
               return blockTags.contains(child->tag) || wrapsBlocks(child);
           });
}

int countOf(Node node, const char* tag) {
    int count = node->tag == tag ? 1 : 0;
    for (const Node child : childrenOf(node)) {
        count += countOf(child, tag);
    }
    return count;
}

/// One row that sets a picture beside text, as feeds often have.
bool isForLayout(Node table) {
    return countOf(table, "tr") == 1 && countOf(table, "th") == 0 && countOf(table, "img") > 0;
}

std::vector<Node> itemsOf(Node list) {
    std::vector<Node> items;
    for (const Node child : childrenOf(list)) {
        std::ranges::copy(wrapsBlocks(child) ? itemsOf(child) : std::vector{child},
                          std::back_inserter(items));
    }
    return items;
}

/// Takes on the styles that were opened around the block that it stands in.
QString paragraphIn(Node block, InlineMarkdown text) {
    for (Node outer = block; outer != nullptr; outer = outer->parent) {
        if (const QString mark = markOf(outer); !mark.isEmpty()) {
            const InlineMarkdown inner = std::exchange(text, {});
            text.addStyled(mark, inner);
        }
    }
    return text.paragraph();
}

QString codeBlock(Node pre) {
    QString code = pre->allText();
    if (!pre->children.empty() && pre->children.front()->text.startsWith('\n')) { // HTML ignores this one
        code.remove(0, 1);
    }
    static const QRegularExpression named(R"(\blang(?:uage)?-(?!auto|nohighlight|plaintext)([\w+#-]+))");
    const QString classes =
        pre->children.empty() ? QString() : pre->children.front()->attributes.value("class");
    return fencedCode(code, named.match(classes).captured(1));
}

class Converter {
public:
    explicit Converter(QUrl base) : m_base(std::move(base)) {}

    QString blocks(Node parent) const {
        QStringList parts;
        InlineMarkdown loose;
        QByteArray previous;
        bool otherMarker = false;
        for (const Node child : childrenOf(parent)) {
            if (!child->isText() || !child->text.trimmed().isEmpty()) {
                otherMarker = std::exchange(previous, child->tag) == child->tag && !otherMarker;
            }
            if (const std::optional<QString> markdown = block(child, otherMarker)) {
                parts << paragraphIn(parent, std::exchange(loose, {})) << *markdown;
            } else {
                addInline(loose, child);
            }
        }
        parts << paragraphIn(parent, loose);
        parts.removeAll(QString());
        return parts.join("\n\n");
    }

private:
    /// Nothing for a node that is no block.
    std::optional<QString> block(Node node, bool otherMarker = false) const {
        if (isOneOf(node, {"h1", "h2", "h3", "h4", "h5", "h6"})) {
            static const QRegularExpression closingMarks(" (#+)$");
            return QString(node->tag.back() - '0', '#') +
                   inlines(node).line().prepend(' ').replace(closingMarks, R"( \\1)");
        }
        if (isOneOf(node,
                    {"html", "body", "p", "div", "dl", "dt", "dd", "article", "aside", "section", "header",
                     "footer", "figure", "figcaption", "details", "summary", "tbody", "tr", "td"})) {
            return blocks(node);
        }
        if (node->tag == "blockquote") {
            return prefixed(blocks(node), "> ", "> ");
        }
        if (isOneOf(node, {"ul", "ol"})) {
            return list(node, otherMarker);
        }
        if (node->tag == "pre") {
            return codeBlock(node);
        }
        if (node->tag == "table") {
            return isForLayout(node) ? blocks(node) : table(node);
        }
        if (node->tag == "hr") {
            return "***";
        }
        if (node->tag == "li") { // outside any list
            return prefixed(blocks(node), "- ", "  ");
        }
        return wrapsBlocks(node) ? std::optional(blocks(node)) : std::nullopt;
    }

    /// Two lists in a row stay two only if their markers differ.
    QString list(Node node, bool otherMarker) const {
        const QString bullet = otherMarker ? "+ " : "- ";
        const QString numbered = otherMarker ? "%1) " : "%1. ";
        const QString start = node->attributes.value("start");
        uint number = start.isEmpty() ? 1 : start.toUInt();
        QStringList items;
        for (const Node child : itemsOf(node)) {
            const QString content = child->tag == "li" ? blocks(child) : strayItem(child);
            if (child->tag == "li" || !content.isEmpty()) {
                const QString marker = node->tag == "ol" ? numbered.arg(number++) : bullet;
                items << prefixed(content, marker, QString(marker.size(), ' '));
            }
        }
        return items.join('\n');
    }

    QString strayItem(Node node) const {
        if (const std::optional<QString> markdown = block(node)) {
            return *markdown;
        }
        InlineMarkdown text;
        addInline(text, node);
        return text.paragraph();
    }

    QString table(Node node) const {
        QList<QStringList> rows;
        qsizetype columns = 1;
        for (const Node section : childrenOf(node)) {
            for (const Node row : section->tag == "tr" ? std::vector{section} : childrenOf(section)) {
                if (row->tag == "tr") {
                    rows << cells(row);
                    columns = std::max(columns, rows.last().size());
                }
            }
        }
        QStringList lines;
        for (QStringList& row : rows) {
            row.resize(columns);
            lines << "| " + row.join(" | ") + " |";
            if (lines.size() == 1) {
                lines << QString("| --- ").repeated(columns) + '|';
            }
        }
        return lines.join('\n');
    }

    QStringList cells(Node row) const {
        QStringList texts;
        for (const Node cell : childrenOf(row)) {
            if (!cell->isText()) {
                texts << inlines(cell).line().replace('|', "\\|");
            }
        }
        return texts;
    }

    InlineMarkdown inlines(Node parent) const {
        InlineMarkdown out;
        for (const Node child : childrenOf(parent)) {
            addInline(out, child);
        }
        return out;
    }

    void addInline(InlineMarkdown& out, Node node) const {
        if (node->isText()) {
            out.addText(node->text);
        } else if (const QString mark = markOf(node); !mark.isEmpty()) {
            out.addStyled(mark, inlines(node));
        } else if (isOneOf(node, {"code", "kbd"})) {
            out.addCode(node->allText());
        } else if (node->tag == "br") {
            out.addBreak();
        } else if (node->tag == "a") {
            addAnchor(out, node);
        } else if (node->tag == "img") {
            addPicture(out, node);
        } else if (isOneOf(node, {"p", "li"})) { // a block where only a line fits
            out.add(inlines(node));
            out.addBreak();
        } else if (!isOneOf(node, {"script", "style", "title"})) {
            out.add(inlines(node));
        }
    }

    void addAnchor(InlineMarkdown& out, Node anchor) const {
        if (anchor->attributes.value("href").isEmpty() || address(anchor, "href").isEmpty()) {
            out.add(inlines(anchor));
        } else {
            out.addLink(address(anchor, "href"), inlines(anchor), false);
        }
    }

    void addPicture(InlineMarkdown& out, Node picture) const {
        const QString description = picture->attributes.value("alt").trimmed();
        InlineMarkdown label;
        label.addText(description.isEmpty() ? "picture" : description);
        out.addLink(address(picture, "src"), label, true);
    }

    QString address(Node element, const char* attribute) const {
        return m_base.resolved(QUrl(element->attributes.value(attribute).trimmed()))
            .toString(QUrl::FullyEncoded);
    }

    QUrl m_base;
};

} // namespace

QString htmlToMarkdown(const QString& html, const QUrl& base) {
    return htmlToMarkdown(*parseHtml(html), base);
}

QString htmlToMarkdown(const HtmlNode& body, const QUrl& base) {
    return Converter(base).blocks(&body);
}

} // namespace belfry
