#pragma once

#include "backend/requests/request.h"

#include <QUrl>

#include <chrono>

namespace belfry::feeds {

// When each feed is fetched. A node claims one in a write transaction, so no two fetch it at once.

/// What one fetch needs, and what the next will.
struct FetchJob {
    RowId feed = 0;
    QString url;      ///< As the admin gave it.
    QString location; ///< Where that has led for good, if elsewhere.
    QString etag;
    QString lastModified;
    int failures = 0;
    bool hasSucceeded = false;
};

/// Nothing if this copy has no feed to fetch, as a replica never has.
std::optional<qint64> nextFetchDue(Database& db);
/// Of those that were due at `time`.
std::vector<FetchJob> claimFetches(Transaction& tx, qint64 time, int most);
void releaseFetch(Transaction& tx, const FetchJob& job);
void finishFetch(Transaction& tx, const FetchJob& job);
/// Says why on the feed, and waits longer after each failure in a row.
void failFetch(Transaction& tx, const FetchJob& job, const Failure& why,
               std::optional<std::chrono::seconds> retryAfter);

struct RefreshState {
    qint64 since = 0;
    int pending = 0; ///< Feeds that have not been fetched since.
    int failing = 0;
};
QJsonObject toJson(const RefreshState& state);

/// Makes every feed due, unless its site has asked for a pause. With `since` it only says how that is going.
struct ScheduleFeeds {
    static constexpr auto name = "feed.schedule";

    std::optional<qint64> since;

    void fields(auto& field) { field("since", since); }
    RefreshState apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry::feeds
