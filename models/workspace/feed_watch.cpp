#include "models/workspace/feed_watch.h"

namespace belfry {

FeedWatch::FeedWatch(Backend& backend) : m_backend(backend) {
    connect(&backend, &Backend::changed, this, &FeedWatch::notice);
    notice({.sweeping = true});
}

void FeedWatch::notice(const Changes& changes) {
    if (m_aggregator) {
        m_aggregator->wake();
    } else if (changes.sweeping) {
        m_backend.read(
            {}, this, [](Reader& reader) { return feeds::nextFetchDue(reader.db).has_value(); },
            [this](const Result<bool>& hasFeeds) {
                if (hasFeeds && *hasFeeds && !m_aggregator) {
                    // Timers stand still while the computer sleeps, so a long wait is made of short ones.
                    m_aggregator.emplace(m_backend.folder(), feeds::Reach::Anywhere, std::chrono::minutes(1));
                    connect(&*m_aggregator, &feeds::Aggregator::errorOccurred, &m_backend,
                            &Backend::errorOccurred);
                    m_aggregator->start();
                }
            });
    }
}

} // namespace belfry
