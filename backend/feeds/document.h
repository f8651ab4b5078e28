#pragma once

#include <QDateTime>
#include <QUrl>

#include <optional>
#include <vector>

namespace belfry::feeds {

// A feed as it was read, whatever its format.

struct FeedEntry {
    QString id;
    QUrl link;
    QString title;
    QString body; ///< Markdown.
    QDateTime date;
};

struct FeedDocument {
    QString title;
    QString description;
    QUrl site;
    std::vector<FeedEntry> entries;
};

/// Reads RSS, RDF, Atom or JSON Feed, by what the bytes hold. Relative links are resolved against `base`. It
/// throws for a feed that is cut off, and gives nothing for anything else.
std::optional<FeedDocument> parseFeed(const QByteArray& bytes, const QUrl& base);
/// The first feed that a web page names.
std::optional<QUrl> feedNamedBy(const QByteArray& page, const QUrl& base);

} // namespace belfry::feeds
