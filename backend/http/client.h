#pragma once

#include "backend/core/failure.h"

#include <QHostAddress>
#include <QUrl>

#include <chrono>
#include <stop_token>

namespace belfry::http {

using Headers = QList<std::pair<QByteArray, QByteArray>>;

struct Get {
    QUrl url;
    Headers headers;
    Headers credentials; ///< These follow no redirect to another site.
    qint64 mostBytes = 0;
    std::chrono::milliseconds timeout = std::chrono::seconds(30); ///< For all of it, redirects included.
    /// Whether `url` may be on this computer or its network. A public address never redirects there.
    bool mayBePrivate = true;
};

struct Fetched {
    bool isOk() const { return status == 200; }
    QByteArray header(const QByteArray& lowerCaseName) const { return headers.value(lowerCaseName); }
    /// How long the server asks to be left alone.
    std::optional<std::chrono::seconds> retryAfter() const;
    /// For a status that is of no use.
    Failure refusal() const;

    int status = 0;
    QUrl url; ///< After redirects.
    bool hasMovedForGood = false;
    bool isPublic = false; ///< Whether it came from a public address.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
};

/// Waits for the answer in an event loop, so it needs a thread that has nothing else to do. It throws if
/// there is none, in words that leave out the address, which may hold a secret.
Fetched fetch(const Get& get, const std::stop_token& stop = {});

/// False for loopback, private, link-local and other special ranges, also inside an IPv6 address.
bool isPublicAddress(const QHostAddress& address);

} // namespace belfry::http
