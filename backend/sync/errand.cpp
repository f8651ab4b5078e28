#include "backend/sync/errand.h"

#include <QSysInfo>
#include <QTimer>

using namespace std::chrono_literals;

namespace belfry::sync {
namespace {

constexpr auto patience = 20s;

/// When a frame of type `answer` has come, `then` may send the next request.
struct Step {
    QString answer;
    std::function<void(Wire&, FieldReader&)> then;
};

class Errand : public QObject {
public:
    Errand(SocketPointer socket, std::vector<Step> steps, std::function<void(const Failure&)> failed,
           QObject* context)
        : QObject(context),
          m_steps(std::move(steps)),
          m_wire(std::move(socket), steadyMilliseconds, std::bind_front(&Errand::handle, this)) {
        connect(&m_wire, &Wire::opened, this, [this] { Greeting::sendHello(m_wire); });
        connect(&m_wire, &Wire::ended, this, [this, failed = std::move(failed)](const Failure& why) {
            deleteLater();
            failed(
                why.error == Error::Offline
                    ? Failure(why.error, Failure::tr("The server could not be reached. %1").arg(why.message))
                    : why);
        });
        QTimer::singleShot(patience, this, [this] {
            m_wire.refuse({Error::Offline, Failure::tr("It did not answer in time.")});
        });
    }

private:
    void handle(const QString& type, FieldReader& frame) {
        const Step& step = m_steps.at(m_next);
        if (type != step.answer) {
            throw Failure(Error::Invalid, Failure::tr("The server did not answer as a Belfry server does."));
        }
        step.then(m_wire, frame);
        if (++m_next == m_steps.size()) {
            m_wire.hangUp();
            deleteLater();
        }
    }

    std::vector<Step> m_steps;
    size_t m_next = 0;
    Wire m_wire;
};

/// Calls back from the event loop, so that the caller may do anything, delete `context` included.
template <typename T>
Callback<T> later(QObject* context, const Callback<T>& done) {
    return [=](const Result<T>& result) {
        QMetaObject::invokeMethod(context, [=] { done(result); }, Qt::QueuedConnection);
    };
}

Step greetingThen(const QString& community, const QString& type, const QJsonObject& fields) {
    return {"hello", [=](Wire& wire, FieldReader& frame) {
                Greeting::read(frame, community);
                wire.send(type, fields);
            }};
}

} // namespace

void greet(SocketPointer socket, QObject* context, const Callback<Greeting>& done) {
    const auto answer = later(context, done);
    const Step greeted{"hello",
                       [=](Wire& /*wire*/, FieldReader& frame) { answer(Greeting::read(frame, {})); }};
    new Errand(std::move(socket), {greeted}, answer, context);
}

void signIn(SocketPointer socket, const QString& community, const Credentials& credentials, QObject* context,
            const Callback<Admission>& done) {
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
    const Step admitted{"signed_in",
                        [=](Wire& /*wire*/, FieldReader& frame) { answer(Admission::read(frame)); }};
    new Errand(std::move(socket),
               {greetingThen(community, credentials.registers ? "register" : "sign_in", fields), admitted},
               answer, context);
}

void askServer(SocketPointer socket, const QString& community, const QString& token,
               const QJsonObject& request, QObject* context, const Callback<QJsonObject>& done) {
    const auto answer = later(context, done);
    const Step ask{"signed_in",
                   [=](Wire& wire, FieldReader& /*frame*/) { wire.send("ask", {{"request", request}}); }};
    const Step answered{
        "answer", [=](Wire& /*wire*/, FieldReader& frame) { answer(frame.take<QJsonObject>("answer")); }};
    new Errand(std::move(socket), {greetingThen(community, "sign_in", {{"token", token}}), ask, answered},
               answer, context);
}

} // namespace belfry::sync
