#include "backend/accounts/address.h"

#include "backend/core/failure.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

namespace belfry {
namespace {

constexpr QLatin1String joinPage("/join");

bool isLoopback(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace

Address Address::parse(const QString& text) {
    static const QRegularExpression pinForm(QRegularExpression::anchoredPattern("([0-9a-f]{64})?"));
    static const QStringList schemes{"belfry", "ws", "wss", "http", "https"};
    const bool isBare = !text.contains("://");
    QUrl url((isBare ? "belfry://" : "") + text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() ||
        !schemes.contains(url.scheme())) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_an_address",
                                    "That is neither an invitation (belfry://…) nor a server's address."));
    }
    const QUrlQuery query(url);
    const QString pin = query.queryItemValue("pin").toLower();
    const QString key = query.queryItemValue("key").toLower();
    const bool isPlain = url.scheme() == "ws" || url.scheme() == "http" ||
                         (url.scheme() == "belfry" && query.queryItemValue("plain") == "1") ||
                         (isBare && pin.isEmpty() && isLoopback(url));
    if (!pinForm.match(pin).hasMatch() || !pinForm.match(key).hasMatch() || (isPlain && !pin.isEmpty()) ||
        (pin.isEmpty() && !key.isEmpty())) {
        throw Failure(Error::Invalid,
                      Reason::coded("damaged_fingerprint",
                                    "The link's fingerprint is damaged. Was all of the link copied?"));
    }
    if (url.scheme().startsWith("http") && query.hasQueryItem("code") && url.path().endsWith(joinPage)) {
        url.setPath(url.path().chopped(joinPage.size() - 1));
    }
    url.setScheme(isPlain ? "ws" : "wss");
    return {url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment), pin.toLatin1(),
            query.queryItemValue("code"), query.queryItemValue("as"), key.toLatin1()};
}

QString Address::link() const {
    QUrlQuery query;
    for (const auto& [name, value] : {std::pair{"as", claims},
                                      {"code", invitation},
                                      {"key", key},
                                      {"pin", pin},
                                      {"plain", url.scheme() == "ws" ? "1" : ""}}) {
        if (!value.isEmpty()) {
            query.addQueryItem(name, value);
        }
    }
    QUrl link = url;
    link.setScheme("belfry");
    link.setQuery(query);
    return link.toString(QUrl::FullyEncoded);
}

QString Address::page(const QString& path) const {
    QUrl site = url.adjusted(QUrl::StripTrailingSlash);
    site.setScheme(url.scheme() == "ws" ? "http" : "https");
    site.setPath(site.path() == "/" ? QString() : site.path());
    return site.toString(QUrl::FullyEncoded) + path;
}

QString Address::webLink() const {
    QUrlQuery query{QUrl(link())};
    query.removeQueryItem("plain");
    return page(joinPage + ('?' + query.toString(QUrl::FullyEncoded)));
}

bool Address::isOnLocalNetwork() const {
    static const QRegularExpression localName(R"(^[^.]+$|\.(local|lan|internal|home\.arpa)$)");
    const QHostAddress host(url.host());
    if (host.isNull()) {
        return url.host().contains(localName);
    }
    return host.isLoopback() || host.isLinkLocal() || host.isUniqueLocalUnicast() ||
           std::ranges::any_of(
               std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"},
               [&](const char* subnet) { return host.isInSubnet(QHostAddress::parseSubnet(subnet)); });
}

bool Address::isUnprotected() const {
    return url.scheme() == "ws" && !isLoopback(url);
}

} // namespace belfry
