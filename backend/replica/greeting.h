#pragma once

#include "backend/accounts/admission.h"
#include "backend/protocol/frame_stream.h"

namespace belfry::sync {

/// The server's `hello`.
struct Greeting {
    /// With an `invitation`, the answer says whether it can still be used.
    static void sendHello(FrameStream& stream, const QString& invitation = {});
    /// Throws before any secret is sent, if `expectedCommunity` is given and the server has another.
    static Greeting read(FieldReader& frame, const QString& expectedCommunity);

    QString community;
    QString name;
    accounts::Signup signup = accounts::Signup::Invite;
    bool isInvitationValid = true;
};

} // namespace belfry::sync
