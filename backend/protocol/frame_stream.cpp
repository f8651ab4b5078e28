#include "backend/protocol/frame_stream.h"

#include "backend/core/json.h"

#include <QStringBuilder>

#include <chrono>

namespace belfry::sync {
namespace {

constexpr qint64 beatInterval = 10'000;
constexpr qint64 longestSilence = 25'000;
constexpr qsizetype longestMessage = 500;

} // namespace

qint64 steadyMilliseconds() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

FrameStream::FrameStream(SocketPointer socket, Stopwatch stopwatch, Handler handler)
    : m_socket(std::move(socket)),
      m_stopwatch(std::move(stopwatch)),
      m_handler(std::move(handler)),
      m_lastSent(m_stopwatch()),
      m_lastHeard(m_lastSent) {
    connect(m_socket.get(), &Socket::opened, this, &FrameStream::opened);
    connect(m_socket.get(), &Socket::received, this, &FrameStream::receive);
    connect(m_socket.get(), &Socket::activityOccurred, this, [this] { m_lastHeard = m_stopwatch(); });
    connect(m_socket.get(), &Socket::closed, this,
            [this](const QString& reason) { end({Error::Offline, reason}); });
}

QByteArray FrameStream::numbered(const QString& type, QJsonObject fields) {
    m_lastSent = m_stopwatch();
    fields["type"] = type;
    fields["n"] = ++m_sent;
    return compactJson(fields);
}

void FrameStream::send(const QString& type, QJsonObject fields) {
    if (m_socket) {
        m_socket->send(numbered(type, std::move(fields)));
    }
}

void FrameStream::send(const QString& type, QJsonObject fields, const QByteArray& listKey,
                       const QByteArrayList& list) {
    if (m_socket) {
        m_socket->send(numbered(type, std::move(fields)).chopped(1) + ",\"" + listKey + "\":[" +
                       list.join(',') + "]}");
    }
}

void FrameStream::sendEncoded(const char* type, const QByteArray& fields, const QByteArray& listKey,
                              const QByteArrayList& list) {
    if (m_socket) {
        m_lastSent = m_stopwatch();
        m_socket->send(fields.chopped(1) % R"(,"n":)" % QByteArray::number(++m_sent) % R"(,"type":")" % type %
                       R"(",")" % listKey % R"(":[)" % list.join(',') % "]}");
    }
}

void FrameStream::receive(const QByteArray& bytes) {
    m_lastHeard = m_stopwatch();
    emit heard(bytes.size());
    if (!m_socket) {
        return;
    }
    const auto failure = failureOf([&] {
        FieldReader frame(parseJsonObject(bytes));
        const auto type = frame.take<QString>("type");
        const auto number = frame.take<qint64>("n");
        if (number >= 1 && number <= m_received) {
            return;
        }
        if (number != ++m_received) {
            throw Failure(Error::Invalid,
                          Reason::coded("frame_out_of_order", "Frame %1 came where %2 was due.")
                              .arg(number, m_received));
        }
        if (type == "error") {
            end(readFailure(frame));
        } else if (type != "beat") {
            m_handler(type, frame);
        }
    });
    if (failure) {
        refuse(*failure);
    }
}

void FrameStream::refuse(const Failure& failure) {
    send("error", failureFields(failure));
    end(failure);
}

void FrameStream::end(const Failure& why) {
    if (m_socket) {
        m_socket.reset();
        emit ended(why);
    }
}

void FrameStream::check() {
    const qint64 now = m_stopwatch();
    if (now - m_lastHeard >= longestSilence) {
        end({Error::Offline, Reason::coded("connection_silent", "The connection has gone silent.")});
    } else if (m_sent > 0 && now - m_lastSent >= beatInterval) {
        send("beat");
    }
}

qint64 FrameStream::nextCheck() const {
    const qint64 givingUp = m_lastHeard + longestSilence;
    return m_sent > 0 ? std::min(givingUp, m_lastSent + beatInterval) : givingUp;
}

Reason shareableReason(const Failure& failure) {
    // A storage fault's own words name a path on this computer.
    return failure.error == Error::Storage
               ? Reason::coded("remote_storage", "The other side cannot use its storage just now.")
               : failure.reason;
}

QJsonObject failureFields(const Failure& failure) {
    const Reason reason = shareableReason(failure);
    QJsonObject fields{{"error", errorName(failure.error)}, {"message", reason.english()}};
    if (!reason.code().isEmpty()) {
        fields["reason"] = reason.encoded();
    }
    return fields;
}

Failure readFailure(FieldReader& frame) {
    return {
        errorNamed(frame.take<QString>("error")),
        Reason::decode(frame.take<QString>("message").left(longestMessage), frame.take("reason", QString()))};
}

} // namespace belfry::sync
