#pragma once

#include "backend/core/field_reader.h"
#include "backend/engine/community.h"
#include "backend/protocol/socket.h"

// What both ends of a connection share. docs/protocol.md describes the frames.
namespace belfry::sync {

inline constexpr int protocolVersion = 2;
/// A client that speaks this is sent nothing of private channels or groups.
inline constexpr int versionWithoutScopes = 1;

/// Milliseconds from any start. Unlike the time of day, it never jumps.
using Stopwatch = std::function<qint64()>;
qint64 steadyMilliseconds();

/// Numbered JSON frames over a socket, with heartbeats.
class FrameStream : public QObject {
    Q_OBJECT

public:
    /// May throw a Failure, which ends the connection. Fields that it does not read are from a later version.
    using Handler = std::function<void(const QString& type, FieldReader& frame)>;

    FrameStream(SocketPointer socket, Stopwatch stopwatch, Handler handler);

    bool isEnded() const { return !m_socket; }
    void send(const QString& type, QJsonObject fields = {});
    /// The same, with a list whose elements are JSON already.
    void send(const QString& type, QJsonObject fields, const QByteArray& listKey, const QByteArrayList& list);
    /// The same, where `fields` is a JSON object already, and not an empty one.
    void sendEncoded(const char* type, const QByteArray& fields, const QByteArray& listKey,
                     const QByteArrayList& list);
    /// Tells the other end why, and closes.
    void refuse(const Failure& failure);
    /// Closes without a word or a signal.
    void hangUp() { m_socket.reset(); }

    /// Beats, or gives up on a silent line. Call it by `nextCheck`.
    void check();
    qint64 nextCheck() const;

signals:
    void opened();
    /// Before each frame is parsed.
    void heard(qsizetype size);
    /// Once. Do not delete the stream from here.
    void ended(const belfry::Failure& why);

private:
    QByteArray numbered(const QString& type, QJsonObject fields);
    void receive(const QByteArray& bytes);
    void end(const Failure& why);

    SocketPointer m_socket;
    Stopwatch m_stopwatch;
    Handler m_handler;
    qint64 m_sent = 0;
    qint64 m_received = 0;
    qint64 m_lastSent;
    qint64 m_lastHeard;
};

/// What the other end is told of a failure here.
Reason shareableReason(const Failure& failure);
QJsonObject failureFields(const Failure& failure);
Failure readFailure(FieldReader& frame);

} // namespace belfry::sync
