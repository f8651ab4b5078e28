#pragma once

#include "backend/http/limits.h"
#include "backend/http/token_bucket.h"

#include <QString>

// docs/server.md lists these for operators.
namespace belfry::server::limits {

/// For each connection. A frame counts once more for each 16 KiB; those that the server asked for are free.
inline constexpr Rate frames{5000, 200};
inline constexpr qsizetype factsHandedBack = 1000;
/// For each member. A command counts once more for each `bytesPerCommand`.
inline constexpr qsizetype bytesPerCommand = 2048;
inline constexpr Rate commands{10'000, 10};
inline constexpr Rate accountRequests{100, 0.2};
inline constexpr Rate fileRequests{2000, 40};
/// A form that carries files counts once for each 256 KiB.
inline constexpr Rate webUploads{400, 4};
inline constexpr qint64 fileQuota = qint64{1024} * 1024 * 1024;
/// For each network address.
inline constexpr Rate passwordAttempts{30, 0.2};
/// A response counts once more for each 256 KiB.
inline constexpr Rate webRequests{1000, 50};
inline constexpr int webRequestsWaiting = 256;
inline constexpr int passwordsWaiting = 64;

/// Batches that a replica has yet to acknowledge. Past this it waits, and is served from its cursor later.
inline constexpr int batchesInFlight = 4;
/// For a replica that asks, so that the server reads on while it stores what it has.
inline constexpr int batchesInFlightToJoin = 32;

} // namespace belfry::server::limits
