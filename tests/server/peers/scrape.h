#pragma once

#include <QMap>
#include <QString>

namespace belfry::test {

/// The whole response to a request with no body, from a port on loopback.
QString fetch(quint16 port, const QByteArray& path, const QByteArray& moreHeaders = {},
              const QByteArray& method = "GET");

/// The status that `/healthz` answers with.
QString healthOf(quint16 port);

/// `/metrics`, by series: `belfry_jobs`, or `belfry_connections{state="stalled"}`.
QMap<QString, qint64> scrape(quint16 port);

} // namespace belfry::test
