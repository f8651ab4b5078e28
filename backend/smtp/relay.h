#pragma once

#include "backend/mail/queue.h"

#include <QUrl>
#include <atomic>

namespace belfry::smtp {

/// The operator's SMTP server.
struct Relay {
    /// Takes `smtp://` or `smtps://`, with a user and a password if it needs them. Throws `invalid`.
    static QUrl parseUrl(const QString& text);

    struct Refusal {
        QString cause; ///< It holds no address.
        bool isFinal = false;
    };

    /// Takes at most a minute, and ends early once `isStopping` is set. Beyond loopback it requires TLS, and
    /// a certificate that the system trusts.
    std::optional<Refusal> send(const QString& recipient, const QByteArray& message,
                                const std::atomic<bool>& isStopping) const;

    QUrl url;
    QString sender;
};

} // namespace belfry::smtp
