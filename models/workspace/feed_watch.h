#pragma once

#include "backend/aggregator/aggregator.h"
#include "backend/engine/backend.h"

namespace belfry {

/// Runs an aggregator for a community of this computer's, from when it first has a feed.
class FeedWatch : public QObject {
public:
    explicit FeedWatch(Backend& backend);

private:
    void notice(const Changes& changes);

    Backend& m_backend;
    std::optional<feeds::Aggregator> m_aggregator;
};

} // namespace belfry
