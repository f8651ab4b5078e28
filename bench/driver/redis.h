#pragma once

#include "bench/driver/loopback.h"

#include <QByteArrayList>

namespace belfry::bench {

/// Just enough of a Redis client.
class Redis {
public:
    explicit Redis(const QString& port) : m_connection(port.toUShort()) {}

    /// Commands that are joined before they are sent make a pipeline.
    static QByteArray command(const QByteArrayList& words);
    void send(const QByteArray& commands) const { m_connection.write(commands); }
    /// Waits for this many replies, and gives their texts and numbers in one flat list. Throws an error.
    QByteArrayList replies(int count);
    QByteArrayList ask(const QByteArrayList& words) { return send(command(words)), replies(1); }

    const Loopback& connection() const { return m_connection; }

private:
    void readReply(QByteArrayList& values);
    QByteArray readLine();

    Loopback m_connection;
    QByteArray m_received;
    qsizetype m_used = 0;
};

} // namespace belfry::bench
