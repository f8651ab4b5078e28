#include "backend/feeds/xml.h"

#include "backend/core/failure.h"
#include "backend/text/replace.h"

#include <QHash>

#include <QStringDecoder>
#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <unicode/unistr.h>

namespace belfry::feeds {

namespace {

const char* charactersOf(const xmlChar* text) {
    return reinterpret_cast<const char*>(text);
}

/// By the byte order mark or the declaration, as XML has it. As in browsers, no declaration and Latin-1 both
/// stand for Windows-1252, unless the text shows that it is UTF-8.
QString decodedXml(const QByteArray& bytes) {
    static const QRegularExpression declaration(
        R"(^\s*<\?xml[^>]*encoding=["'](?!utf|iso-8859-1["']|us-ascii)([\w-]+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f\x{fffd}])");
    const auto marked = QStringConverter::encodingForData(bytes, u'<');
    QString text = QStringDecoder(marked.value_or(QStringConverter::Utf8)).decode(bytes);
    const QByteArray declared = declaration.match(text).captured(1).toLatin1();
    if (marked || (text.contains(beyondAscii) && (declared.isEmpty() || bytes.isValidUtf8()))) {
        return text;
    }
    const icu::UnicodeString other(bytes.constData(), int32_t(bytes.size()),
                                   declared.isEmpty() ? "windows-1252" : declared.constData());
    return other.isBogus() != 0 ? text : QString::fromUtf16(other.getBuffer(), other.length());
}

/// After its first error libxml2 drops every named entity, and always a bare `&` with the word that follows.
/// It keeps numbered ones.
QString withNumberedEntities(const QString& xml) {
    static const QRegularExpression ampersands(
        R"(<!\[CDATA\[(?:[^\]]++|\](?!\]>))*+(*SKIP)(*FAIL)|&(?!#\d+;|#x[[:xdigit:]]+;)(?:(\w+);)?)");
    return text::replaced(xml, ampersands, [](const QRegularExpressionMatch& match) {
        const htmlEntityDesc* known =
            htmlEntityLookup(reinterpret_cast<const xmlChar*>(match.captured(1).toLatin1().constData()));
        return known != nullptr ? QString("&#%1;").arg(known->value) : "&#38;" + match.captured().mid(1);
    });
}

QString textOf(const xmlNode* first) {
    QString text;
    for (const xmlNode* node = first; node != nullptr; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            text += textOf(node->children);
        } else if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
            text += QString::fromUtf8(charactersOf(node->content));
        }
    }
    return text;
}

QString serialized(const xmlNode* first) {
    QString html;
    for (const xmlNode* node = first; node != nullptr; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            html += '<' + QString::fromUtf8(charactersOf(node->name));
            for (const xmlAttr* attribute = node->properties; attribute != nullptr;
                 attribute = attribute->next) {
                html += QString(R"( %1="%2")")
                            .arg(charactersOf(attribute->name), textOf(attribute->children).toHtmlEscaped());
            }
            html += node->children == nullptr
                        ? "/>"
                        : '>' + serialized(node->children) + "</" + charactersOf(node->name) + '>';
        } else if (node->type == XML_TEXT_NODE) {
            html += QString::fromUtf8(charactersOf(node->content)).toHtmlEscaped();
        } else if (node->type == XML_CDATA_SECTION_NODE) {
            html += QString::fromUtf8(charactersOf(node->content));
        }
    }
    return html;
}

} // namespace

QByteArray Element::name() const {
    static const QHash<QByteArray, QByteArray> prefixes{
        {"http://www.w3.org/2005/Atom", ""},  {"http://purl.org/dc/elements/1.1/", "dc:"},
        {"http://purl.org/dc/terms/", "dc:"}, {"http://purl.org/rss/1.0/modules/content/", "content:"},
        {"http://purl.org/rss/1.0/", ""},     {"http://www.w3.org/1999/02/22-rdf-syntax-ns#", "rdf:"}};
    if (m_node == nullptr) {
        return {};
    }
    const xmlNs* space = m_node->ns;
    const QByteArray own = space != nullptr && space->prefix != nullptr
                               ? QByteArray(charactersOf(space->prefix)) + ':'
                               : QByteArray();
    return (space != nullptr ? prefixes.value(charactersOf(space->href), own) : own) +
           charactersOf(m_node->name);
}

QString Element::attribute(const char* localName) const {
    for (const xmlAttr* it = m_node != nullptr ? m_node->properties : nullptr; it != nullptr; it = it->next) {
        if (qstrcmp(charactersOf(it->name), localName) == 0) {
            return textOf(it->children).trimmed();
        }
    }
    return {};
}

QString Element::text() const {
    return m_node != nullptr ? textOf(m_node->children).trimmed() : QString();
}

QString Element::html() const {
    return hasElements() ? serialized(m_node->children) : text();
}

QUrl Element::base(const QUrl& document) const {
    return m_node == nullptr ? document : parent().base(document).resolved(QUrl(attribute("base")));
}

std::vector<Element> Element::children() const {
    std::vector<Element> all;
    for (const xmlNode* node = m_node != nullptr ? m_node->children : nullptr; node != nullptr;
         node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            all.emplace_back(node);
        }
    }
    return all;
}

Element Element::first(std::initializer_list<const char*> names) const {
    const std::vector<Element> all = children();
    for (const char* wanted : names) {
        const auto child = std::ranges::find_if(all, [&](const Element& it) {
            return it.name() == wanted && (it.hasElements() || !it.text().isEmpty());
        });
        if (child != all.end()) {
            return *child;
        }
    }
    return {};
}

std::vector<Element> Element::descendants(const QByteArray& wanted) const {
    std::vector<Element> all;
    for (const Element& child : children()) {
        if (child.name() == wanted) {
            all.push_back(child);
        }
        std::ranges::copy(child.descendants(wanted), std::back_inserter(all));
    }
    return all;
}

Markup::Markup(const QByteArray& bytes, Parser parser)
    : m_text(decodedXml(bytes).trimmed()), m_document(nullptr, xmlFreeDoc) {
    // The two parsers' options of one name have one value.
    constexpr int options =
        XML_PARSE_RECOVER | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC;
    static const QRegularExpression strayTags(R"(</?(?:a|b|i|p|br|em|strong|span|div|img)\b[^<>]*>)");
    if (parser == Opml) {
        m_text.remove(strayTags);
    }
    const QByteArray utf8 = (parser == Xml ? withNumberedEntities(m_text) : m_text).toUtf8();
    m_document.reset((parser == Xml ? xmlReadMemory : htmlReadMemory)(utf8.constData(), int(utf8.size()),
                                                                      nullptr, "UTF-8", options));
}

void Markup::requireEndTag(const Element& element) const {
    const QRegularExpression endTag(
        "</(?:\\w+:)?" + QRegularExpression::escape(element.name().split(':').last()) + "\\s*>",
        QRegularExpression::CaseInsensitiveOption);
    if (!m_text.contains(endTag) && (element.hasElements() || !m_text.endsWith("/>"))) {
        throw Failure(Error::Invalid, Reason::coded("file_cut_off", "The file is cut off."));
    }
}

} // namespace belfry::feeds
