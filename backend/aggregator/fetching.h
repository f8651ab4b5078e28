#pragma once

#include "backend/engine/community.h"
#include "backend/feeds/entries.h"

#include <stop_token>

namespace belfry::feeds {

/// Whether addresses on this computer and its network may be fetched.
enum class Reach {
    AsServed, ///< Unless a server holds the community, whose operator has not allowed them.
    Anywhere,
};

/// Fetches and stores the feeds that were due at `time`, less those that another process has claimed. It
/// waits for the network.
void fetchDue(Community& community, qint64 time, Reach reach, const std::stop_token& stop = {});

/// The request `feed.refresh`, on the deciding copy.
QJsonObject refreshAll(Community& community, const QString& as);

} // namespace belfry::feeds
