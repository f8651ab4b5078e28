#pragma once

#include "backend/replica/batches.h"
#include "backend/replica/greeting.h"

// What needs the server there and then. Each request makes a short connection of its own, and calls back
// once, unless `context` is gone by then. `community` is the id to expect, or empty for any.
namespace belfry::sync {

template <typename T>
using Callback = std::function<void(const Result<T>&)>;

struct Credentials {
    QString handle;
    QString password;
    bool registers = false; ///< As a new member, or as the one whom the invitation claims.
    QString name;
    QString invitation;
    QString newPassword; ///< Replaces `password`, and signs the member's other devices out.
};

void greet(SocketPointer socket, QObject* context, const Callback<Greeting>& done,
           const QString& invitation = {});
void signIn(SocketPointer socket, const QString& community, const Credentials& credentials, QObject* context,
            const Callback<SignInReply>& done);
/// `request` is one about the member's account, such as `push.token`.
void askServer(SocketPointer socket, const QString& community, const QString& token,
               const QJsonObject& request, QObject* context, const Callback<QJsonObject>& done);

} // namespace belfry::sync
