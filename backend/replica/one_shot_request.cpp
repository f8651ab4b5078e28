#include "backend/replica/one_shot_request.h"

#include <QSysInfo>
#include <QTimer>

using namespace std::chrono_literals;

namespace belfry::sync {
namespace {

constexpr auto patience = 20s;

/// When a frame of type `answer` has come, `then` may send the next request.
struct Exchange {
    QString answer;
    std::function<void(FrameStream&, FieldReader&)> then;
};

class OneShotRequest : public QObject {
public:
    OneShotRequest(SocketPointer socket, std::vector<Exchange> steps,
                   std::function<void(const Failure&)> failed, QObject* context,
                   const QString& invitation = {})
        : QObject(context),
          m_steps(std::move(steps)),
          m_stream(std::move(socket), steadyMilliseconds, std::bind_front(&OneShotRequest::handle, this)) {
        connect(&m_stream, &FrameStream::opened, this,
                [this, invitation] { Greeting::sendHello(m_stream, invitation); });
        connect(&m_stream, &FrameStream::ended, this, [this, failed = std::move(failed)](const Failure& why) {
            deleteLater();
            failed(why.error == Error::Offline
                       ? Failure(why.error,
                                 Reason::coded("server_unreachable", "The server could not be reached. %1")
                                     .arg(why.reason))
                       : why);
        });
        QTimer::singleShot(patience, this, [this] {
            m_stream.refuse({Error::Offline, Reason::coded("timed_out", "It did not answer in time.")});
        });
    }

private:
    void handle(const QString& type, FieldReader& frame) {
        const Exchange& step = m_steps.at(m_next);
        if (type != step.answer) {
            throw Failure(
                Error::Invalid,
                Reason::coded("not_a_belfry_server", "The server did not answer as a Belfry server does."));
        }
        step.then(m_stream, frame);
        if (++m_next == m_steps.size()) {
            m_stream.hangUp();
            deleteLater();
        }
    }

    std::vector<Exchange> m_steps;
    size_t m_next = 0;
    FrameStream m_stream;
};

/// Calls back from the event loop, so that the caller may do anything, delete `context` included.
template <typename T>
Callback<T> later(QObject* context, const Callback<T>& done) {
    return [=](const Result<T>& result) {
        QMetaObject::invokeMethod(context, [=] { done(result); }, Qt::QueuedConnection);
    };
}

Exchange greetingThen(const QString& community, const QString& type, const QJsonObject& fields) {
    return {"hello", [=](FrameStream& stream, FieldReader& frame) {
                Greeting::read(frame, community);
                stream.send(type, fields);
            }};
}

} // namespace

void greet(SocketPointer socket, QObject* context, const Callback<Greeting>& done,
           const QString& invitation) {
    const auto answer = later(context, done);
    const Exchange greeted{
        "hello", [=](FrameStream& /*stream*/, FieldReader& frame) { answer(Greeting::read(frame, {})); }};
    new OneShotRequest(std::move(socket), {greeted}, answer, context, invitation);
}

void signIn(SocketPointer socket, const QString& community, const Credentials& credentials, QObject* context,
            const Callback<SignInReply>& done) {
    QJsonObject fields{{"handle", credentials.handle},
                       {"password", credentials.password},
                       {"device", QSysInfo::machineHostName().left(100)}};
    if (credentials.registers) {
        fields["name"] = credentials.name;
        fields["invitation"] = credentials.invitation;
    } else if (!credentials.newPassword.isEmpty()) {
        fields["new_password"] = credentials.newPassword;
    }
    const auto answer = later(context, done);
    const Exchange admitted{
        "signed_in", [=](FrameStream& /*stream*/, FieldReader& frame) { answer(SignInReply::read(frame)); }};
    new OneShotRequest(
        std::move(socket),
        {greetingThen(community, credentials.registers ? "register" : "sign_in", fields), admitted}, answer,
        context);
}

void askServer(SocketPointer socket, const QString& community, const QString& token,
               const QJsonObject& request, QObject* context, const Callback<QJsonObject>& done) {
    const auto answer = later(context, done);
    const Exchange ask{"signed_in", [=](FrameStream& stream, FieldReader& /*frame*/) {
                           stream.send("ask", {{"request", request}});
                       }};
    const Exchange answered{"answer", [=](FrameStream& /*stream*/, FieldReader& frame) {
                                answer(frame.take<QJsonObject>("answer"));
                            }};
    new OneShotRequest(std::move(socket),
                       {greetingThen(community, "sign_in", {{"token", token}}), ask, answered}, answer,
                       context);
}

} // namespace belfry::sync
