#pragma once

#include "backend/accounts/devices.h"
#include "backend/protocol/frame_stream.h"
#include "backend/server/change_feed.h"
#include "backend/server/limits.h"

namespace belfry::server {

/// One connection, as the server knows it.
struct Peer : std::enable_shared_from_this<Peer> {
    enum Stage { Greeting, SigningIn, CheckingPassword, SignedIn, Following };

    bool isStalled() const {
        // Before that, large commits on the replica would hold up its first screen.
        const bool isSendingThreads = cursor.history && cursor.history->hasSentMembers();
        return batchesInFlight >= (isSendingThreads ? joinWindow : limits::batchesInFlight);
    }

    std::unique_ptr<sync::FrameStream> stream;
    QString address;
    qint64 signInBy = 0;
    TokenBucket frames{limits::frames};
    Stage stage = Greeting;
    bool knowsScopes = false; ///< By the version that it speaks.
    accounts::SignedIn who;

    /// Its commands are passed over until it sends them `again`, so that none overtakes one that was put off.
    bool isPutOff = false;

    SyncCursor cursor;
    qint64 behindSince = 0; ///< The `seq` that its progress is counted from.
    bool wasToldCaughtUp = false;
    bool isResting = false; ///< See `Subscriptions`.
    int batchesInFlight = 0;
    int joinWindow = limits::batchesInFlight;
    std::optional<qint64> settleTicket;
};

/// The actor comes from the sign-in alone. A request that names another is refused, not corrected.
inline void requireOwnName(const accounts::SignedIn& who, const QJsonValue& as) {
    if (!as.isUndefined() && folded(as.toString()) != folded(who.handle)) {
        throw Failure(Error::Forbidden, "You can act only as the member who signed in.");
    }
}

} // namespace belfry::server
