#include "backend/exchange/html_to_markdown.h"

#include "backend/exchange/inline_markdown.h"
#include "backend/store/failure.h"

#include <QRegularExpression>
#include <QStringList>

#include <gumbo.h>

#include <span>

namespace belfry::exchange {
namespace {

constexpr qsizetype longestHtml = 150'000;
constexpr int deepestNesting = 50;

using Node = const GumboNode*;

GumboTag tagOf(Node node) {
    return node->type == GUMBO_NODE_ELEMENT ? node->v.element.tag : GUMBO_TAG_UNKNOWN;
}

std::vector<Node> childrenOf(Node node) {
    std::vector<Node> children;
    if (node->type == GUMBO_NODE_ELEMENT) {
        for (void* child : std::span(node->v.element.children.data, node->v.element.children.length)) {
            children.push_back(static_cast<Node>(child));
        }
    }
    return children;
}

QString attributeOf(Node element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element->v.element.attributes, name);
    return attribute != nullptr ? QString::fromUtf8(attribute->value) : QString();
}

QString textOf(Node node) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
        return QString::fromUtf8(node->v.text.text);
    }
    QString text = tagOf(node) == GUMBO_TAG_BR ? "\n" : "";
    for (const Node child : childrenOf(node)) {
        text += textOf(child);
    }
    return text;
}

/// Every other walk recurses, and relies on this one.
void requireShallow(Node node, int depth) {
    if (depth > deepestNesting) {
        throw Failure(Error::TooLarge, Failure::tr("The HTML is nested too deeply."));
    }
    for (const Node child : childrenOf(node)) {
        requireShallow(child, depth + 1);
    }
}

/// Empty for a node that is no style.
QString markOf(Node node) {
    switch (tagOf(node)) {
    case GUMBO_TAG_EM:
    case GUMBO_TAG_I: return "*";
    case GUMBO_TAG_STRONG:
    case GUMBO_TAG_B: return "**";
    case GUMBO_TAG_S:
    case GUMBO_TAG_STRIKE:
    case GUMBO_TAG_DEL: return "~~";
    default: return {};
    }
}

/// A style or a span around whole blocks, which Markdown cannot write. A link around them stays one link.
bool wrapsBlocks(Node node) {
    static const QList blockTags{GUMBO_TAG_P,  GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_UL,   GUMBO_TAG_OL,
                                 GUMBO_TAG_LI, GUMBO_TAG_PRE,        GUMBO_TAG_TABLE};
    return tagOf(node) != GUMBO_TAG_A && !blockTags.contains(tagOf(node)) &&
           std::ranges::any_of(childrenOf(node), [](Node child) {
               return blockTags.contains(tagOf(child)) || wrapsBlocks(child);
           });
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

QString prefixed(const QString& markdown, const QString& first, const QString& rest) {
    QStringList lines = markdown.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& prefix = index == 0 ? first : rest;
        lines[index].prepend(lines[index].isEmpty() ? prefix.trimmed() : prefix);
    }
    return lines.join('\n');
}

QString codeBlock(Node pre) {
    const QString code = textOf(pre);
    QString fence = "```";
    while (code.contains(fence)) {
        fence += '`';
    }
    return fence + '\n' + code + (code.endsWith('\n') ? "" : "\n") + fence;
}

class Converter {
public:
    explicit Converter(QUrl base) : m_base(std::move(base)) {}

    QString blocks(Node parent) const {
        QStringList parts;
        InlineMarkdown loose;
        GumboTag previous = GUMBO_TAG_UNKNOWN;
        bool otherMarker = false;
        for (const Node child : childrenOf(parent)) {
            if (child->type != GUMBO_NODE_WHITESPACE) {
                otherMarker = std::exchange(previous, tagOf(child)) == tagOf(child) && !otherMarker;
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
        const GumboTag tag = tagOf(node);
        if (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6) {
            static const QRegularExpression closingMarks(" (#+)$");
            return QString(tag - GUMBO_TAG_H1 + 1, '#') +
                   inlines(node).line().prepend(' ').replace(closingMarks, R"( \\1)");
        }
        switch (tag) {
        case GUMBO_TAG_BODY:
        case GUMBO_TAG_P:
        case GUMBO_TAG_DIV:
        case GUMBO_TAG_DL:
        case GUMBO_TAG_DT:
        case GUMBO_TAG_DD: return blocks(node);
        case GUMBO_TAG_BLOCKQUOTE: return prefixed(blocks(node), "> ", "> ");
        case GUMBO_TAG_UL:
        case GUMBO_TAG_OL: return list(node, otherMarker);
        case GUMBO_TAG_PRE: return codeBlock(node);
        case GUMBO_TAG_TABLE: return table(node);
        case GUMBO_TAG_HR: return "***";
        case GUMBO_TAG_LI: return prefixed(blocks(node), "- ", "  "); // outside any list
        default: return wrapsBlocks(node) ? std::optional(blocks(node)) : std::nullopt;
        }
    }

    /// Two lists in a row stay two only if their markers differ.
    QString list(Node node, bool otherMarker) const {
        const QString bullet = otherMarker ? "+ " : "- ";
        const QString numbered = otherMarker ? "%1) " : "%1. ";
        const QString start = attributeOf(node, "start");
        uint number = start.isEmpty() ? 1 : start.toUInt();
        QStringList items;
        for (const Node child : itemsOf(node)) {
            const QString content = tagOf(child) == GUMBO_TAG_LI ? blocks(child) : strayItem(child);
            if (tagOf(child) == GUMBO_TAG_LI || !content.isEmpty()) {
                const QString marker = tagOf(node) == GUMBO_TAG_OL ? numbered.arg(number++) : bullet;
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
            for (const Node row : childrenOf(section)) {
                if (tagOf(row) == GUMBO_TAG_TR) {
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
            if (cell->type == GUMBO_NODE_ELEMENT) {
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
        if (node->type != GUMBO_NODE_ELEMENT) {
            out.addText(textOf(node));
            return;
        }
        if (const QString mark = markOf(node); !mark.isEmpty()) {
            out.addStyled(mark, inlines(node));
            return;
        }
        switch (tagOf(node)) {
        case GUMBO_TAG_CODE:
        case GUMBO_TAG_KBD: out.addCode(textOf(node)); break;
        case GUMBO_TAG_BR: out.addBreak(); break;
        case GUMBO_TAG_A: addAnchor(out, node); break;
        case GUMBO_TAG_IMG: addPicture(out, node); break;
        case GUMBO_TAG_P:
        case GUMBO_TAG_LI: // a block where only a line fits
            out.add(inlines(node));
            out.addBreak();
            break;
        case GUMBO_TAG_SCRIPT:
        case GUMBO_TAG_STYLE: break;
        default: out.add(inlines(node));
        }
    }

    void addAnchor(InlineMarkdown& out, Node anchor) const {
        if (attributeOf(anchor, "href").isEmpty() || address(anchor, "href").isEmpty()) {
            out.add(inlines(anchor));
        } else {
            out.addLink(address(anchor, "href"), inlines(anchor), false);
        }
    }

    void addPicture(InlineMarkdown& out, Node picture) const {
        const QString description = attributeOf(picture, "alt").trimmed();
        InlineMarkdown label;
        label.addText(description.isEmpty() ? "picture" : description);
        out.addLink(address(picture, "src"), label, true);
    }

    QString address(Node element, const char* attribute) const {
        return m_base.resolved(QUrl(attributeOf(element, attribute).trimmed())).toString(QUrl::FullyEncoded);
    }

    QUrl m_base;
};

} // namespace

QString htmlToMarkdown(const QString& html, const QUrl& base) {
    if (html.size() > longestHtml) {
        throw Failure(Error::TooLarge, Failure::tr("The HTML is too long."));
    }
    const QByteArray bytes = "<body>" + html.toUtf8();
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; // each would hold a copy of the open tags
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> document(
        gumbo_parse_with_options(&options, bytes.constData(), size_t(bytes.size())), destroy);
    requireShallow(document->root, 0);
    return Converter(base).blocks(document->root);
}

} // namespace belfry::exchange
