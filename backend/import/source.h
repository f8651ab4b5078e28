#pragma once

#include "backend/import/progress.h"
#include "backend/import/staging.h"

#include <QUuid>

namespace belfry::importer {

enum class Format { StackExchange, Slack, Discourse };

/// What is to be imported.
struct Source {
    bool isOnTheWeb() const {
        return location.startsWith("http://", Qt::CaseInsensitive) ||
               location.startsWith("https://", Qt::CaseInsensitive);
    }

    Format format = Format::StackExchange;
    QString location; ///< A folder, a ZIP file or a URL.
    QString site;     ///< The host that links lead back to, where the source does not say.
    QString apiKey;
    QString apiUser;
    /// Between two requests. Discourse allows 200 a minute unless it was told otherwise.
    std::chrono::milliseconds pace{310};
};

/// What a reader has learnt of where its records come from.
struct Origin {
    QString name; ///< For the report, and for a community that has none yet.
    /// With a record's key this gives its id, which is why a second import adds only what is new.
    std::function<QUuid(Database&)> idNamespace;
    QStringList notes; ///< For the report.
};

bool isHost(const QString& name);
/// `site` in lower case. Throws `invalid` unless it is empty or a host.
QString checkedSite(const Source& source);

// The readers. Each throws for input that it cannot read, and names the file.
Origin readStackExchange(const Source& source, Staging& staging, Progress& progress);
Origin readSlack(const Source& source, Staging& staging, Progress& progress);
Origin readDiscourseFolder(const Source& source, Staging& staging, Progress& progress);
Origin readDiscourseSite(const Source& source, Staging& staging, Progress& progress);

/// `french.meta.stackexchange.com` for a dump's folder named so, or `french.meta`. Empty if the name is no
/// host.
QString siteOfFolder(const QString& folder);

} // namespace belfry::importer
