#pragma once

#include <QSslConfiguration>
#include <QSslError>

// Which certificate a server may show: the pinned one alone, or with no pin, any that a browser would take.
namespace belfry::sync {

QSslConfiguration tlsFor(const QByteArray& pin);
/// Why the connection must end. Empty if the pin excuses all of `errors`.
QString objectionTo(const QList<QSslError>& errors, const QByteArray& pin);

} // namespace belfry::sync
