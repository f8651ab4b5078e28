#pragma once

#include <QString>
#include <QUrl>

#include <functional>
#include <libxml/tree.h>
#include <memory>
#include <vector>

namespace belfry::feeds {

// libxml2, in the mode that reads on past mistakes. It fetches nothing, and expands no entity that a document
// declares.

/// An element, or none, which reads as an empty one.
class Element {
public:
    Element(const xmlNode* node = nullptr) : m_node(node) {}

    explicit operator bool() const { return m_node != nullptr; }
    /// With the usual prefix of its namespace, as in `dc:date`, and with none in those of RSS and Atom.
    QByteArray name() const;
    QString attribute(const char* localName) const;
    QString text() const;
    /// Its content as HTML, whether that is escaped or written as elements.
    QString html() const;
    bool hasElements() const { return !children().empty(); }
    /// By `xml:base`.
    QUrl base(const QUrl& document) const;

    std::vector<Element> children() const;
    /// The first child that has any content, by the first of these names that gives one.
    Element first(std::initializer_list<const char*> names) const;
    /// At any depth, since an unclosed tag pushes all that follows further in.
    std::vector<Element> descendants(const QByteArray& wanted) const;
    Element parent() const { return m_node->parent->type == XML_ELEMENT_NODE ? m_node->parent : nullptr; }

private:
    const xmlNode* m_node;
};

class Markup {
public:
    enum Parser {
        Xml,
        Html, ///< It takes unquoted and broken attributes too, and gives names in lower case.
        Opml, ///< The same, less the tags that descriptions hold unescaped.
    };

    Markup(const QByteArray& bytes, Parser parser);

    Element root() const { return m_document ? xmlDocGetRootElement(m_document.get()) : nullptr; }
    /// Throws unless the element's end tag is there. The parser would close what was cut off, and say
    /// nothing.
    void requireEndTag(const Element& element) const;

private:
    QString m_text;
    std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> m_document;
};

} // namespace belfry::feeds
