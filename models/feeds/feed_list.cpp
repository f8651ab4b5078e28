#include "models/feeds/feed_list.h"

#include "backend/feeds/feeds.h"

namespace belfry {

LiveQuery::Read FeedList::read(const QString& key, bool /*isFirst*/) {
    return [this, key](Reader& reader) {
        QVariantList rows;
        for (const feeds::Feed& feed : feeds::ListFeeds{key}.run(reader)) {
            rows << QVariantMap{{"id", feed.id},
                                {"title", feed.title},
                                {"url", feed.url},
                                {"error", feed.fault.translated()}};
        }
        return [this, rows] {
            if (std::exchange(m_feeds, rows) != rows) {
                emit feedsChanged();
            }
        };
    };
}

} // namespace belfry
