#pragma once

#include "backend/store/connection.h"

#include <memory>

namespace belfry::postgresql {

// Advisory locks, which PostgreSQL lets go of when their holder's connection ends.
inline constexpr qint64 writingLock = 0x42'4c'46'59'01;
/// Shared by every connection, so that a restore can tell whether it is alone.
inline constexpr qint64 usingLock = 0x42'4c'46'59'02;

/// A connection that is lost is made again by the next call outside a transaction.
std::unique_ptr<Connection> connectTo(const QString& url);

} // namespace belfry::postgresql
