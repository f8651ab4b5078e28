#include "backend/http/client.h"

#include "backend/text/dates.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostInfo>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>
#include <QtEndian>

namespace belfry::http {

namespace {

constexpr int mostRedirects = 5;

QUrl originOf(const QUrl& url) {
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// One GET, with the redirects that it meets.
class Transfer {
public:
    Transfer(const Get& get, std::stop_token stop)
        : m_get(get), m_stop(std::move(stop)), m_deadline(get.timeout) {
        m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        if (!get.mayBePrivate) { // a proxy would look the name up again
            m_network.setProxy(QNetworkProxy::NoProxy);
        }
    }

    Fetched run() {
        QUrl url = m_get.url;
        bool isPermanent = true;
        for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
            Fetched answer = visit(url);
            if (!QList{301, 302, 303, 307, 308}.contains(answer.status) ||
                answer.header("location").isEmpty()) {
                answer.hasMovedForGood = redirects > 0 && isPermanent;
                answer.isPublic = m_hasBeenPublic;
                return answer;
            }
            isPermanent = isPermanent && (answer.status == 301 || answer.status == 308);
            url = url.resolved(QUrl::fromEncoded(answer.header("location")));
        }
        throw Failure(Error::Invalid,
                      Reason::coded("too_many_redirects", "The site redirects too many times."));
    }

private:
    Fetched visit(const QUrl& url) {
        if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty()) {
            throw Failure(Error::Invalid, Reason::coded("not_a_web_address", "That is not a web address."));
        }
        const QList<QHostAddress> addresses = addressesOf(url);
        const bool isPublic = std::ranges::all_of(addresses, isPublicAddress);
        if (!isPublic && (!m_get.mayBePrivate || m_hasBeenPublic)) {
            throw Failure(Error::Forbidden,
                          Reason::coded("private_address",
                                        "The address leads to a private network, and may not be fetched."));
        }
        m_hasBeenPublic = isPublic;
        if (m_get.mayBePrivate) {
            return send(url, {});
        }
        // To an address that was checked, since the name could give another when asked again.
        Result<Fetched> answer =
            Failure(Error::Offline, Reason::coded("host_not_found", "The site’s name was not found."));
        for (const QHostAddress& address : addresses) {
            if (!answer && answer.failure().error == Error::Offline) {
                answer = attempt([&] { return send(url, address); });
            }
        }
        if (!answer) {
            throw Failure(answer.failure());
        }
        return *answer;
    }

    QList<QHostAddress> addressesOf(const QUrl& url) {
        if (const QHostAddress literal(url.host()); !literal.isNull()) {
            return {literal};
        }
        QEventLoop loop;
        QList<QHostAddress> addresses;
        QHostInfo::lookupHost(url.host(), &loop, [&](const QHostInfo& info) {
            addresses = info.addresses();
            loop.quit();
        });
        wait(loop);
        return addresses;
    }

    QNetworkRequest requestFor(const QUrl& url, const QHostAddress& address) const {
        QNetworkRequest request(url);
        request.setHeader(QNetworkRequest::UserAgentHeader, "Belfry/" BELFRY_VERSION);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false); // which would ignore `Host`
        for (const auto& [name, value] :
             m_get.headers + (originOf(url) == originOf(m_get.url) ? m_get.credentials : Headers())) {
            request.setRawHeader(name, value);
        }
        if (!address.isNull()) {
            QUrl direct = url;
            direct.setHost(address.toString());
            request.setUrl(direct);
            request.setRawHeader("Host", originOf(url).authority(QUrl::FullyEncoded).toLatin1());
            request.setPeerVerifyName(url.host());
        }
        return request;
    }

    Fetched send(const QUrl& url, const QHostAddress& address) {
        Fetched answer{.url = url};
        QEventLoop loop;
        const std::unique_ptr<QNetworkReply> reply(m_network.get(requestFor(url, address)));
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
            answer.body += reply->read(std::max<qint64>(0, m_get.mostBytes + 1 - answer.body.size()));
            if (answer.body.size() > m_get.mostBytes) {
                loop.quit();
            }
        });
        wait(loop);
        if (answer.body.size() > m_get.mostBytes) {
            throw Failure(Error::TooLarge,
                          Reason::coded("answer_too_large", "The site sent more than %1 MiB.")
                              .arg(m_get.mostBytes >> 20));
        }
        answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (answer.status == 0 || (answer.isOk() && reply->error() != QNetworkReply::NoError)) {
            throw Failure(Error::Offline,
                          Reason::coded("site_unreachable", "The site could not be reached: %1.")
                              .arg(reply->errorString().replace(reply->url().toString(), url.host())));
        }
        for (const auto& [name, value] : reply->rawHeaderPairs()) {
            answer.headers[name.toLower()] = value;
        }
        return answer;
    }

    void wait(QEventLoop& loop) const {
        QTimer::singleShot(int(m_deadline.remainingTime()), &loop, [&loop] { loop.exit(1); });
        const std::stop_callback onStop(m_stop, [&loop] {
            QMetaObject::invokeMethod(&loop, [&loop] { loop.exit(1); }, Qt::QueuedConnection);
        });
        if (loop.exec() != 0) {
            throw Failure(Error::Offline,
                          Reason::coded("site_timed_out", "The site did not answer in time."));
        }
    }

    const Get& m_get;
    std::stop_token m_stop;
    QDeadlineTimer m_deadline;
    QNetworkAccessManager m_network;
    bool m_hasBeenPublic = false;
};

} // namespace

std::optional<std::chrono::seconds> Fetched::retryAfter() const {
    bool isNumber = false;
    const qint64 seconds = header("retry-after").toLongLong(&isNumber);
    const QDateTime time = text::parseDate(header("retry-after"));
    if (!isNumber && !time.isValid()) {
        return {};
    }
    return std::chrono::seconds(
        std::max<qint64>(0, isNumber ? seconds : QDateTime::currentDateTimeUtc().secsTo(time) + 1));
}

Failure Fetched::refusal() const {
    if (status == 401 || status == 403) {
        return {Error::Forbidden,
                Reason::coded("site_refuses", "The site refuses to give it out (HTTP %1).").arg(status)};
    }
    if (status == 404 || status == 410) {
        return {Error::NotFound,
                Reason::coded("site_lacks", "The site has nothing at this address (HTTP %1).").arg(status)};
    }
    if (status == 429) {
        return {Error::RateLimited,
                Reason::coded("site_limits_rate", "The site asks for fewer requests (HTTP 429).")};
    }
    return {Error::Offline,
            Reason::coded("site_fails", "The site answered with an error (HTTP %1).").arg(status)};
}

Fetched fetch(const Get& get, const std::stop_token& stop) {
    return Transfer(get, stop).run();
}

bool isPublicAddress(const QHostAddress& address) {
    const auto isIn = [&](std::initializer_list<const char*> subnets) {
        return std::ranges::any_of(subnets, [&](const char* subnet) {
            return address.isInSubnet(QHostAddress::parseSubnet(subnet));
        });
    };
    if (isIn({"::ffff:0:0/96", "64:ff9b::/96"})) { // an IPv4 address, mapped or translated
        const Q_IPV6ADDR bytes = address.toIPv6Address();
        return isPublicAddress(QHostAddress(qFromBigEndian<quint32>(&bytes.c[12])));
    }
    // From IANA's registries of special-purpose addresses.
    return isIn({"0.0.0.0/0", "2000::/3"}) &&
           !isIn({"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16",
                  "172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16",
                  "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3", "2001::/23",
                  "2001:db8::/32", "2002::/16", "3fff::/20"});
}

} // namespace belfry::http
