#include "tests/server/peers/scrape.h"

#include "tests/server/peers/raw_client.h"

namespace belfry::test {

QString fetch(quint16 port, const QByteArray& path, const QByteArray& moreHeaders, const QByteArray& method) {
    RawClient client(port);
    client.write(method + ' ' + path + " HTTP/1.1\r\nHost: localhost\r\n" + moreHeaders + "\r\n");
    return QString::fromUtf8(client.readToEnd());
}

QString healthOf(quint16 port) {
    return fetch(port, "/healthz").section(' ', 1, 1);
}

QMap<QString, qint64> scrape(quint16 port) {
    QMap<QString, qint64> values;
    for (const QString& line :
         fetch(port, "/metrics").section("\r\n\r\n", 1).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#')) {
            values[line.section(' ', 0, 0)] = line.section(' ', 1).toLongLong();
        }
    }
    return values;
}

} // namespace belfry::test
