#pragma once

#include "backend/accounts/admission.h"
#include "backend/sync/wire.h"

namespace belfry::sync {

/// The server's `hello`.
struct Greeting {
    static void sendHello(Wire& wire);
    /// Throws before any secret is sent, if `expectedCommunity` is given and the server has another.
    static Greeting read(FieldReader& frame, const QString& expectedCommunity);

    QString community;
    QString name;
    accounts::Signup signup = accounts::Signup::Invite;
};

} // namespace belfry::sync
