#pragma once

#include <QUrl>

namespace belfry {

/// Where a community is served, and what else a `belfry://` link says.
struct Address {
    /// Takes a link, a `ws`, `wss`, `http` or `https` URL, or a bare host. Throws `invalid`.
    static Address parse(const QString& text);

    QString link() const;
    /// The address of a web page, whose path begins with a slash.
    QString page(const QString& path) const;
    /// The invitation as a browser opens it. The app takes this form too.
    QString webLink() const;
    /// The same place, with nothing that is for one use.
    Address withoutInvitation() const { return {.url = url, .pin = pin, .key = key}; }
    /// Whether others on the network could read what is sent there.
    bool isUnprotected() const;
    /// By its number or its name. No proxy could reach it.
    bool isOnLocalNetwork() const;

    QUrl url;           ///< `ws` or `wss`.
    QByteArray pin;     ///< The SHA-256 of the one certificate to trust, in hex; or else the system's are.
    QString invitation; ///< Its code.
    QString claims;     ///< The existing member whom the invitation is for.
    QByteArray key;     ///< The SHA-256 of that certificate's public key, by which its renewals are trusted.
};

} // namespace belfry
