#include "backend/feeds/schedule.h"

#include "backend/feeds/feeds.h"

namespace belfry::feeds {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds fetchInterval = 30min;
constexpr std::chrono::milliseconds fetchLease = 2min;
constexpr std::chrono::milliseconds firstBackOff = 5min;
constexpr std::chrono::milliseconds longestBackOff = 24h;

const QString fetchedFeeds =
    " FROM feeds f JOIN channels c ON c.id = f.channel JOIN feed_addresses a ON a.feed = f.id LEFT JOIN feed_fetches s ON s.feed = f.id "
    "WHERE f.deleted + c.deleted + c.archived = 0 AND NOT EXISTS (SELECT 1 FROM replica)";

void setFault(Transaction& tx, RowId feed, const Reason& why) {
    tx.update("feeds", "message = ?, reason = ?", "id = ? AND deleted = 0 AND message <> ?",
              {why.english(), why.encoded(), feed, why.english()});
}

} // namespace

std::optional<qint64> nextFetchDue(Database& db) {
    return db.value<qint64>(
        "SELECT coalesce(CASE WHEN s.leased_until > s.due THEN s.leased_until ELSE s.due END, 0) AS due" +
        fetchedFeeds + " ORDER BY 1 LIMIT 1");
}

std::vector<FetchJob> claimFetches(Transaction& tx, qint64 time, int most) {
    auto jobs = tx.db.all<FetchJob>(
        "SELECT f.id, a.url, s.location, s.etag, s.last_modified, s.failures, s.has_succeeded" +
            fetchedFeeds +
            " AND coalesce(s.due, 0) <= ? AND coalesce(s.leased_until, 0) <= ? ORDER BY f.position LIMIT ?",
        {time, tx.now, most}, [](Row& row, FetchJob& it) {
            row.into(it.feed, it.url, it.location, it.etag, it.lastModified, it.failures, it.hasSucceeded);
        });
    for (const FetchJob& job : jobs) {
        tx.db.execute(
            "INSERT INTO feed_fetches (feed, leased_until) VALUES (?, ?) ON CONFLICT (feed) DO UPDATE SET leased_until = excluded.leased_until",
            {job.feed, tx.now + fetchLease.count()});
    }
    return jobs;
}

void releaseFetch(Transaction& tx, const FetchJob& job) {
    tx.db.execute("UPDATE feed_fetches SET leased_until = 0 WHERE feed = ?", {job.feed});
}

void finishFetch(Transaction& tx, const FetchJob& job) {
    tx.db.execute(
        "UPDATE feed_fetches SET due = ?, leased_until = 0, failures = 0, has_succeeded = 1, location = ?, etag = ?, last_modified = ? WHERE feed = ?",
        {tx.now + fetchInterval.count(), job.location, job.etag, job.lastModified, job.feed});
    setFault(tx, job.feed, {});
}

void failFetch(Transaction& tx, const FetchJob& job, const Failure& why,
               std::optional<std::chrono::seconds> retryAfter) {
    const auto held =
        std::chrono::milliseconds(std::min<std::chrono::seconds>(retryAfter.value_or(0s), 7 * 24h));
    // A laptop that was offline for a day should not wait another.
    const bool wasUnreachable = why.error == Error::Offline && why.reason.code() != "site_fails";
    const auto backOff = std::min(firstBackOff * (1 << std::min(job.failures, 10)),
                                  wasUnreachable ? fetchInterval : longestBackOff);
    const bool startsOver = why.error == Error::NotFound || why.error == Error::Invalid;
    tx.db.execute(
        "UPDATE feed_fetches SET due = ?, held_until = ?, leased_until = 0, failures = failures + 1, location = ? WHERE feed = ?",
        {tx.now + qint64{std::max(held, backOff).count()}, tx.now + qint64{held.count()},
         startsOver ? QString() : job.location, job.feed});
    setFault(tx, job.feed, why.reason);
}

RefreshState ScheduleFeeds::apply(Transaction& tx, const Actor& me) const {
    requireFeedKeeper(tx.db, me);
    RefreshState state{since.value_or(tx.now)};
    if (!since && tx.db.execute("UPDATE feed_fetches SET due = 0 WHERE held_until <= ?", {tx.now}) > 0) {
        tx.touch();
    }
    state.pending =
        int(tx.db.number("SELECT count(*)" + fetchedFeeds + " AND coalesce(s.due, 0) <= ?", {state.since}));
    state.failing = int(tx.db.number("SELECT count(*)" + fetchedFeeds + " AND f.message <> ''"));
    return state;
}

} // namespace belfry::feeds
