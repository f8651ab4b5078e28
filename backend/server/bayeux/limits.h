#pragma once

#include "backend/http/token_bucket.h"

// docs/bayeux.md lists these. Times are milliseconds.
namespace belfry::server::bayeux::limits {

inline constexpr qsizetype batchSize = qsizetype{16} * 1024;
inline constexpr qsizetype messagesInBatch = 32;
inline constexpr int nesting = 16;

inline constexpr Rate requestsPerAddress{1000, 100};
inline constexpr Rate framesPerSocket{200, 20};

inline constexpr size_t clients = 10'000;
inline constexpr int clientsPerAddress = 500;
/// A stranger is a client with no subscription. It takes no token to be one.
inline constexpr size_t strangers = 1000;
inline constexpr int strangersPerAddress = 50;
inline constexpr size_t sockets = 10'000;
inline constexpr int socketsPerAddress = 500;
inline constexpr qsizetype subscriptionsPerClient = 8;
inline constexpr qsizetype clientsPerChannel = 100;

/// Of the items that reach one inbox together, only the newest are announced.
inline constexpr int pushesAtOnce = 5;
inline constexpr size_t queuedEvents = 50;
inline constexpr qint64 unsentBytes = qint64{1024} * 1024;
/// Changed inbox items looked at in one turn of the event loop. Between turns, those who have been told
/// connect again, and the rest wait for that.
inline constexpr int itemsInSlice = 6000;

/// Below the minute after which proxies tend to give up on a request.
inline constexpr int holdTime = 30'000;
/// Between a connect's answer and the next connect, so that a burst arrives in a few batches.
inline constexpr int connectInterval = 100;
inline constexpr int busyInterval = 5000;
inline constexpr int clientSilence = 30'000;
inline constexpr int socketSilence = 2 * holdTime;

} // namespace belfry::server::bayeux::limits
