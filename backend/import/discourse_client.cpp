#include "backend/import/discourse_client.h"

#include "backend/import/json_file.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace belfry::importer {

using namespace std::chrono_literals;

namespace {

constexpr int mostFaults = 3;
constexpr int mostRefusalsForRate = 10;
constexpr std::chrono::seconds longestWait = 15min;

bool isWithheld(const Failure& failure) {
    return failure.error == Error::NotFound || failure.error == Error::Forbidden;
}

} // namespace

DiscourseClient::DiscourseClient(const Source& source, Progress& progress)
    : m_site(QUrl(source.location)
                 .adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::RemoveUserInfo |
                           QUrl::StripTrailingSlash)),
      m_pace(source.pace),
      m_progress(progress) {
    m_site.setPath(m_site.path().remove(QRegularExpression("/(latest|categories)?$")) + '/');
    if (source.apiKey.isEmpty()) {
        return;
    }
    if (m_site.scheme() != "https" && m_site.host() != "localhost" &&
        !QHostAddress(m_site.host()).isLoopback()) {
        throw Failure(Error::Invalid,
                      Reason::coded("key_needs_https",
                                    "An API key is sent only to an address that begins with https."));
    }
    m_credentials = {
        {"Api-Key", source.apiKey.simplified().toUtf8()},
        {"Api-Username", source.apiUser.isEmpty() ? "system" : source.apiUser.simplified().toUtf8()}};
}

http::Fetched DiscourseClient::get(const QUrl& url, qint64 mostBytes) {
    for (int faults = 0, refusals = 0;;) {
        m_progress.pause(std::chrono::milliseconds(m_nextRequest.remainingTime()));
        m_nextRequest.setRemainingTime(m_pace);
        const Result<http::Fetched> answer = attempt([&] {
            return http::fetch(
                {.url = url, .credentials = m_credentials, .mostBytes = mostBytes, .timeout = 2min},
                m_progress.stop());
        });
        m_progress.requireWanted();
        if (answer && answer->isOk()) {
            return *answer;
        }
        const Failure failure = answer ? answer->refusal() : answer.failure();
        const std::chrono::seconds asked = answer ? answer->retryAfter().value_or(0s) : 0s;
        const bool isForRate = failure.error == Error::RateLimited;
        const bool triesAgain = isForRate ? ++refusals <= mostRefusalsForRate
                                          : failure.error == Error::Offline && ++faults <= mostFaults;
        if (!triesAgain || asked > longestWait) {
            throw Failure(failure);
        }
        m_nextRequest.setRemainingTime(asked > 0s ? std::max<std::chrono::milliseconds>(asked, m_pace)
                                                  : m_pace * (1 << (faults + refusals)));
    }
}

QJsonObject DiscourseClient::json(const QString& path) {
    const QUrl url = m_site.resolved(QUrl(path));
    QJsonDocument document;
    inFile(url.toString(QUrl::RemoveQuery), [&] {
        document = QJsonDocument::fromJson(get(url, 32 * files::mebibyte).body);
        if (!document.isObject()) {
            throw Failure(Error::Invalid,
                          Reason::coded("not_discourse", "The site did not answer as Discourse does."));
        }
    });
    return document.object();
}

std::optional<QJsonObject> DiscourseClient::jsonIfThere(const QString& path) {
    const Result<QJsonObject> answer = attempt([&] { return json(path); });
    if (!answer && !isWithheld(answer.failure())) {
        throw Failure(answer.failure());
    }
    return answer ? std::optional(*answer) : std::nullopt;
}

std::optional<QByteArray> DiscourseClient::upload(const QUrl& url) {
    const Result<http::Fetched> answer = attempt([&] { return get(url, files::largestFile); });
    m_progress.requireWanted();
    if (!answer && answer.failure().error == Error::RateLimited) {
        throw Failure(answer.failure());
    }
    return answer ? std::optional(answer->body) : std::nullopt;
}

} // namespace belfry::importer
