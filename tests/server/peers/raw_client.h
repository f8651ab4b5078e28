#pragma once

#include "tests/support/server_process.h"

#include <QTcpSocket>

namespace belfry::test {

/// A connection to a server on loopback that sends whatever it is told to. Every call blocks.
class RawClient {
public:
    enum Opcode { Continuation = 0, Text = 1, Binary = 2, Close = 8, Last = 0x80 };

    static QByteArray upgradeRequest(const QByteArray& moreHeaders = {});
    /// What goes before `length` bytes of a WebSocket frame. Its mask changes nothing.
    static QByteArray frameHeader(int opcode, qint64 length);

    explicit RawClient(quint16 port);

    void write(const QByteArray& bytes);
    /// All that comes until the server closes the connection, or a note that it never did.
    QByteArray readToEnd();
    /// One HTTP response, whether or not the connection then closes.
    QByteArray readResponse();

    // Each of these takes the steps before it too, and says whether the server went along.
    bool upgrade(const QByteArray& moreHeaders = {});
    bool greet(const QByteArray& moreHeaders = {});
    bool follow(const QString& token);

    void sendText(const QByteArray& text) { write(frameHeader(Last | Text, text.size()) + text); }
    void send(const QString& type, QJsonObject fields = {});
    /// The next frame of this type; or the `error` or `closed` that came first. Acknowledges batches.
    QJsonObject receive(const QString& type);
    /// "error: message" for an error frame, or "closed CODE: reason".
    QString refusal();
    /// Keeps the event loop from reading on its behalf, so that what the server sends piles up.
    void stopReading() { m_socket.setReadBufferSize(1); }

private:
    QByteArray read(qint64 count);
    QJsonObject nextFrame();

    QTcpSocket m_socket;
    int m_sent = 0;
};

} // namespace belfry::test
