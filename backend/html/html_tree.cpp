#include "backend/html/html_tree.h"
#include "backend/core/failure.h"
#include <QRegularExpression>
#include <libxml/HTMLparser.h>

namespace belfry {

namespace {

constexpr qsizetype longestHtml = 150'000;
constexpr int deepestNesting = 50;

const char* charsOf(const xmlChar* text) {
    return reinterpret_cast<const char*>(text);
}

const QByteArrayList styleTags{"b", "del", "em", "i", "s", "strike", "strong"};
const QByteArrayList inlineTags{"a", "br", "code", "img", "kbd", "span", "sub", "sup"};

/// Puts a comment before each end tag of a style, since the tree would not show where it stood.
QString withStyleEndsMarked(QString html) {
    static const QRegularExpression endTag("</(" + styleTags.join('|') + ")>",
                                           QRegularExpression::CaseInsensitiveOption);
    return html.replace(endTag, R"(<!--/\1--></\1>)");
}

bool isWithin(const HtmlNode* node, const QByteArray& tag) {
    return node != nullptr && (node->tag == tag || isWithin(node->parent, tag));
}

HtmlNode& addChild(HtmlNode& parent, const QByteArray& tag) {
    HtmlNode& child = *parent.children.emplace_back(std::make_unique<HtmlNode>());
    child.parent = &parent;
    child.tag = tag;
    return child;
}

/// In a browser a style lasts until its end tag, even across paragraphs. libxml2 ends it with the paragraph,
/// so it is opened again around what follows.
class TreeBuilder {
public:
    void addChildren(HtmlNode& parent, const xmlNode* first, int depth) {
        if (first != nullptr && depth > deepestNesting) {
            throw Failure(Error::TooLarge, Reason::coded("html_too_deep", "The HTML is nested too deeply."));
        }
        for (const xmlNode* node = first; node != nullptr; node = node->next) {
            if (node->type == XML_COMMENT_NODE) {
                m_openStyles.removeOne(QByteArray(charsOf(node->content)).mid(1).toLower());
            } else if (node->type == XML_TEXT_NODE) {
                const QString text = QString::fromUtf8(charsOf(node->content));
                addChild(text.trimmed().isEmpty() ? parent : withOpenStyles(parent), {}).text = text;
            } else if (node->type == XML_ELEMENT_NODE) {
                addElement(parent, node, depth);
            }
        }
    }

private:
    void addElement(HtmlNode& parent, const xmlNode* node, int depth) {
        const QByteArray tag = charsOf(node->name);
        HtmlNode& child = addChild(inlineTags.contains(tag) ? withOpenStyles(parent) : parent, tag);
        for (const xmlAttr* attribute = node->properties; attribute != nullptr; attribute = attribute->next) {
            if (attribute->children != nullptr) {
                child.attributes[charsOf(attribute->name)] =
                    QString::fromUtf8(charsOf(attribute->children->content));
            }
        }
        // One word processor wraps all that it copies in a `<b>` that is not bold.
        static const QRegularExpression light("font-weight: *(?:normal|400)");
        if (tag == "b" && child.attributes.value("style").contains(light)) {
            child.tag = "span";
        } else if (styleTags.contains(tag) && !m_openStyles.contains(tag)) {
            m_openStyles << tag;
        }
        addChildren(child, node->children, depth + 1);
    }

    HtmlNode& withOpenStyles(HtmlNode& parent) const {
        HtmlNode* holder = &parent;
        for (const QByteArray& style : m_openStyles) {
            if (!isWithin(holder, style)) {
                const bool goesOn = !holder->children.empty() && holder->children.back()->tag == style;
                holder = goesOn ? holder->children.back().get() : &addChild(*holder, style);
            }
        }
        return *holder;
    }

    QByteArrayList m_openStyles;
};

} // namespace

QString HtmlNode::allText() const {
    QString all = tag == "br" ? "\n" : text;
    for (const auto& child : children) {
        all += child->allText();
    }
    return all;
}

void HtmlNode::walk(const std::function<void(HtmlNode&)>& visit) {
    visit(*this);
    for (const auto& child : children) {
        child->walk(visit);
    }
}

std::unique_ptr<HtmlNode> parseHtml(const QString& html) {
    if (html.size() > longestHtml) {
        throw Failure(Error::TooLarge, Reason::coded("html_too_long", "The HTML is too long."));
    }
    // Browsers read every line ending as LF. libxml2 before 2.14 does not.
    const QByteArray bytes =
        "<body>" + withStyleEndsMarked(html).toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(bytes.constData(), int(bytes.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                           HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    auto root = std::make_unique<HtmlNode>();
    root->tag = "body";
    TreeBuilder().addChildren(*root, document ? document->children : nullptr, 0);
    return root;
}

} // namespace belfry
