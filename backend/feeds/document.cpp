#include "backend/feeds/document.h"

#include "backend/core/failure.h"
#include "backend/feeds/xml.h"
#include "backend/html/html_to_markdown.h"
#include "backend/html/inline_markdown.h"
#include "backend/members/text_limits.h"
#include "backend/text/dates.h"
#include "backend/text/markdown.h"
#include "backend/text/replace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>
#include <unicode/unistr.h>

namespace belfry::feeds {

namespace {

constexpr size_t mostEntries = 2000;

QUrl webLink(const QUrl& base, const QString& text) {
    const QUrl url = base.resolved(QUrl(text.trimmed()));
    return !text.trimmed().isEmpty() && url.isValid() && (url.scheme() == "http" || url.scheme() == "https")
               ? url
               : QUrl();
}

/// An article that is too long ends early, and its link leads to the rest.
QString markdownOfArticle(const QString& html, const QUrl& base) {
    constexpr qsizetype longestRead = 120'000;
    static const QRegularExpression tags("<[^<>]*>");
    const Result<QString> converted = attempt([&] { return htmlToMarkdown(html.left(longestRead), base); });
    const QString markdown =
        converted ? *converted : markdownOfText(html.left(longestRead).replace(tags, " "));
    return html.size() > longestRead ? markdown + "\n\n…" : markdown;
}

/// As browsers do, it reads control characters such as `&#146;` as Windows-1252 meant them.
QString withWindowsPunctuation(const QString& words) {
    static const QRegularExpression controls(R"([\x{80}-\x{9f}])");
    return text::replaced(mendedText(words), controls, [](const QRegularExpressionMatch& match) {
        return QChar(icu::UnicodeString(match.captured().toLatin1().constData(), "windows-1252").charAt(0));
    });
}

QString fittedBody(const QString& body, const QStringList& attached) {
    const qsizetype room = limits::body.characters - 5000;
    const QString links = joinBlocks(attached.mid(0, 10)).left(4000);
    return withWindowsPunctuation(
        joinBlocks({body.size() > room ? body.first(room) + "\n\n…" : body, links}));
}

QString linkToFile(const QUrl& url) {
    return url.isEmpty() ? QString() : markdownLink(url.fileName(), url.toString());
}

/// Atom says which of its texts are HTML. In RSS a description is, and a title often has entities left in it.
class XmlFeedReader {
public:
    XmlFeedReader(const Element& root, QUrl base)
        : m_root(root), m_base(std::move(base)), m_isAtom(root.name() == "feed") {}

    FeedDocument read() const {
        const Element channel = m_isAtom ? m_root : m_root.first({"channel"});
        FeedDocument feed{line(channel.first({"title", "dc:title"})),
                          line(channel.first({"subtitle", "tagline", "description"})), linkOf(channel)};
        for (const Element& item : m_root.descendants(m_isAtom ? "entry" : "item")) {
            if (feed.entries.size() < mostEntries) {
                feed.entries.push_back(entry(item));
            }
        }
        return feed;
    }

private:
    bool isHtml(const Element& text) const {
        return !m_isAtom || text.attribute("type").contains("html") || text.hasElements();
    }

    QString line(const Element& text) const {
        static const QRegularExpression markup(R"(&#?\w+;|</\w+>)");
        const bool hasMarkup = m_isAtom ? isHtml(text) : text.text().contains(markup);
        const Result<QString> words =
            attempt([&] { return hasMarkup ? parseHtml(text.html())->allText() : text.text(); });
        return withWindowsPunctuation(words ? *words : text.text());
    }

    QUrl linkOf(const Element& parent) const {
        for (const Element& link : parent.children()) {
            const QString relation = link.attribute("rel");
            if (link.name() == "link" && (relation.isEmpty() || relation == "alternate")) {
                if (QUrl url =
                        webLink(link.base(m_base),
                                link.attribute("href").isEmpty() ? link.text() : link.attribute("href"));
                    !url.isEmpty()) {
                    return url;
                }
            }
        }
        const Element id = parent.first({"guid", "id"});
        return id.attribute("isPermaLink") == "false" ? QUrl() : webLink({}, id.text());
    }

    FeedEntry entry(const Element& item) const {
        const Element id = item.first({"guid", "id"});
        FeedEntry it{id ? id.text() : item.attribute("about"), linkOf(item),
                     line(item.first({"title", "dc:title"}))};
        for (const char* name : {"published", "pubDate", "dc:date", "issued", "updated", "modified"}) {
            it.date = it.date.isValid() ? it.date : text::parseDate(item.first({name}).text());
        }
        Element content = item.first({"content:encoded", "content", "description", "summary",
                                      "dc:description", "itunes:summary", "media:description"});
        content = content ? content : item.first({"media:group"}).first({"media:description"});
        const bool isPlain = !isHtml(content) || content.name() == "media:description";
        // Without `xml:base`, an article's relative links were written for its own page.
        const QUrl base = content.base(content.base({}).isEmpty() && !it.link.isEmpty() ? it.link : m_base);
        QStringList attached;
        for (const Element& child : item.children()) {
            if (child.name() == "enclosure" || child.attribute("rel") == "enclosure") {
                attached << linkToFile(
                    webLink(child.base(m_base), child.attribute("url") + child.attribute("href")));
            }
        }
        it.body = fittedBody(
            isPlain ? markdownOfText(content.text()) : markdownOfArticle(content.html(), base), attached);
        return it;
    }

    Element m_root;
    QUrl m_base;
    bool m_isAtom;
};

FeedEntry jsonEntry(const QJsonObject& item, const QUrl& base) {
    FeedEntry it{item["id"].toVariant().toString(),
                 webLink(base, item["url"].toString(item["external_url"].toString())),
                 item["title"].toString()};
    it.date = text::parseDate(item["date_published"].toString(item["date_modified"].toString()));
    QStringList attached;
    for (const auto& file : item["attachments"].toArray()) {
        attached << linkToFile(webLink(base, file.toObject().value("url").toString()));
    }
    const QString html = item["content_html"].toString();
    it.body =
        fittedBody(html.isEmpty() ? markdownOfText(item["content_text"].toString(item["summary"].toString()))
                                  : markdownOfArticle(html, it.link.isEmpty() ? base : it.link),
                   attached);
    return it;
}

std::optional<FeedDocument> parseJsonFeed(const QString& text, const QUrl& base) {
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_json", "This is not JSON: %1.").arg(error.errorString()));
    }
    if (!json["version"].toString().contains("jsonfeed.org")) {
        return {};
    }
    FeedDocument feed{json["title"].toString(), json["description"].toString(),
                      webLink(base, json["home_page_url"].toString())};
    for (const auto& item : json["items"].toArray()) {
        if (feed.entries.size() < mostEntries) {
            feed.entries.push_back(jsonEntry(item.toObject(), base));
        }
    }
    return feed;
}

} // namespace

std::optional<FeedDocument> parseFeed(const QByteArray& bytes, const QUrl& base) {
    if (QTextStream(bytes).read(1000).trimmed().startsWith('{')) {
        return parseJsonFeed(QTextStream(bytes).readAll(), base);
    }
    const Markup document(bytes, Markup::Xml);
    const Element root = document.root();
    if (!QByteArrayList{"rss", "rdf:RDF", "feed"}.contains(root.name())) {
        return {};
    }
    document.requireEndTag(root);
    return XmlFeedReader(root, base).read();
}

std::optional<QUrl> feedNamedBy(const QByteArray& page, const QUrl& base) {
    static const QRegularExpression types(R"(^application/((rss|atom|rdf)\+xml|feed\+json))",
                                          QRegularExpression::CaseInsensitiveOption);
    const Markup document(page, Markup::Html);
    for (const Element& link : document.root().descendants("link")) {
        QUrl url = webLink(base, link.attribute("href"));
        if (link.attribute("rel").contains("alternate", Qt::CaseInsensitive) &&
            link.attribute("type").contains(types) && !url.isEmpty()) {
            return url;
        }
    }
    return {};
}

} // namespace belfry::feeds
