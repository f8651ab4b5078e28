#include "backend/aggregator/fetching.h"

#include "backend/accounts/invitations.h"
#include "backend/files/attachment.h"
#include "backend/http/client.h"

#include <QThreadPool>

namespace belfry::feeds {

namespace {

constexpr int fetchesAtOnce = 4;
constexpr qint64 largestFeed = 20 * files::mebibyte;

struct Outcome {
    FetchJob job;
    std::optional<FeedDocument> document; ///< Nothing if it has not changed.
    std::optional<Failure> failure;
    std::optional<std::chrono::seconds> retryAfter;
};

class Download {
public:
    Download(Outcome& outcome, bool mayBePrivate, std::stop_token stop)
        : m_outcome(outcome), m_job(outcome.job), m_mayBePrivate(mayBePrivate), m_stop(std::move(stop)) {}

    void run() {
        const http::Fetched answer = visit(QUrl(m_job.location.isEmpty() ? m_job.url : m_job.location));
        if (answer.status == 304 || m_outcome.document) {
            return;
        }
        const std::optional<QUrl> named = feedNamedBy(answer.body, answer.url);
        if (named) {
            m_mayBePrivate = m_mayBePrivate && !answer.isPublic;
            m_job.etag.clear();
            m_job.lastModified.clear();
            const QUrl location = visit(*named).url;
            m_job.location = location.toString(QUrl::FullyEncoded);
        }
        if (!m_outcome.document) {
            throw Failure(
                Error::Invalid,
                Reason::coded("not_a_feed", "This address gives no feed, and no page that names one."));
        }
    }

private:
    http::Fetched visit(const QUrl& url) {
        http::Get get{
            .url = url,
            .headers =
                {{"Accept",
                  "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8"}},
            .mostBytes = largestFeed,
            .mayBePrivate = m_mayBePrivate};
        for (const auto& [name, value] :
             {std::pair{"If-None-Match", m_job.etag}, {"If-Modified-Since", m_job.lastModified}}) {
            if (!value.isEmpty()) {
                get.headers.emplaceBack(name, value.toLatin1());
            }
        }
        http::Fetched answer = http::fetch(get, m_stop);
        if (answer.hasMovedForGood) {
            m_job.location = answer.url.toString(QUrl::FullyEncoded);
        }
        if (answer.isOk()) {
            // Links that are relative to it must not give away a secret in its address.
            m_outcome.document =
                parseFeed(answer.body, answer.url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
            m_job.etag = validatorIn(answer, "etag");
            m_job.lastModified = validatorIn(answer, "last-modified");
        } else if (answer.status != 304) {
            m_outcome.retryAfter = answer.retryAfter();
            throw answer.refusal();
        }
        return answer;
    }

    static QString validatorIn(const http::Fetched& answer, const char* header) {
        return QString::fromLatin1(answer.header(header).left(1000).simplified()).remove(QChar::Null);
    }

    Outcome& m_outcome;
    FetchJob& m_job;
    bool m_mayBePrivate;
    std::stop_token m_stop;
};

void store(Community& community, const Outcome& outcome) {
    std::optional<Failure> failure = outcome.failure;
    if (!failure && outcome.document) {
        failure = failureOf([&] {
            EntryWriter writer(outcome.job, *outcome.document);
            do {
                community.write([&](Transaction& tx) { writer.writeSome(tx); });
            } while (!writer.isDone());
        });
    }
    if (failure && failure->error == Error::Storage) {
        throw Failure(*failure);
    }
    community.write([&](Transaction& tx) {
        if (failure) {
            failFetch(tx, outcome.job, *failure, outcome.retryAfter);
        } else {
            finishFetch(tx, outcome.job);
        }
    });
}

} // namespace

void fetchDue(Community& community, qint64 time, Reach reach, const std::stop_token& stop) {
    for (bool hasFound = true; hasFound && !stop.stop_requested();) {
        std::vector<Outcome> outcomes;
        bool mayBePrivate = false;
        community.write([&](Transaction& tx) {
            std::ranges::transform(claimFetches(tx, time, fetchesAtOnce), std::back_inserter(outcomes),
                                   [](const FetchJob& job) { return Outcome{job}; });
            mayBePrivate = reach == Reach::Anywhere || !tx.db.exists("SELECT 1 FROM served") ||
                           accounts::servicesOf(tx.db).privateFeeds;
        });
        hasFound = !outcomes.empty();

        QThreadPool pool;
        pool.setMaxThreadCount(fetchesAtOnce);
        for (Outcome& outcome : outcomes) {
            pool.start(
                [&] { outcome.failure = failureOf([&] { Download(outcome, mayBePrivate, stop).run(); }); });
        }
        pool.waitForDone();

        for (const Outcome& outcome : outcomes) {
            if (stop.stop_requested()) {
                community.write([&](Transaction& tx) { releaseFetch(tx, outcome.job); });
            } else {
                store(community, outcome);
            }
        }
    }
}

QJsonObject refreshAll(Community& community, const QString& as) {
    RefreshState state;
    const auto look = [&](std::optional<qint64> since) {
        community.write([&](Transaction& tx) { state = ScheduleFeeds{since}.apply(tx, Actor(tx.db, as)); });
    };
    for (look({}); state.pending > 0;) {
        fetchDue(community, state.since, Reach::AsServed);
        look(state.since);
        if (state.pending > 0) { // another process is at them
            QThread::msleep(100);
        }
    }
    return {{"failing", state.failing}};
}

} // namespace belfry::feeds
