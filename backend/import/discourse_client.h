#pragma once

#include "backend/http/client.h"
#include "backend/import/source.h"

#include <QDeadlineTimer>
#include <QJsonObject>

namespace belfry::importer {

/// Asks a Discourse site, no faster than it allows.
class DiscourseClient {
public:
    DiscourseClient(const Source& source, Progress& progress);

    /// It ends in a slash.
    const QUrl& site() const { return m_site; }
    bool hasKey() const { return !m_credentials.isEmpty(); }

    /// `path` is relative to the site. A failure names it.
    QJsonObject json(const QString& path);
    /// Nothing if the site does not have it, or does not give it out.
    std::optional<QJsonObject> jsonIfThere(const QString& path);
    /// The same, also for a file that is too large.
    std::optional<QByteArray> upload(const QUrl& url);

private:
    /// Tries again after a 429, and a few times after other passing faults.
    http::Fetched get(const QUrl& url, qint64 mostBytes);

    QUrl m_site;
    http::Headers m_credentials;
    std::chrono::milliseconds m_pace;
    Progress& m_progress;
    QDeadlineTimer m_nextRequest;
};

} // namespace belfry::importer
