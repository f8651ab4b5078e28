#include "backend/feeds/opml.h"
#include "backend/feeds/schedule.h"
#include "backend/requests/registry.h"

namespace belfry::feeds {

QJsonObject toJson(const std::vector<Feed>& feeds) {
    QJsonArray items;
    for (const Feed& feed : feeds) {
        items << withoutEmptyTexts({{"id", feed.id},
                                    {"channel", feed.channel},
                                    {"title", feed.title},
                                    {"url", feed.url},
                                    {"error", feed.fault.english()}});
    }
    return {{"items", items}};
}

QJsonObject toJson(const OpmlCounts& counts) {
    return {{"added", counts.added},
            {"already_here", counts.alreadyHere},
            {"refused", QJsonArray::fromStringList(counts.refusals)}};
}

QJsonObject toJson(const Opml& opml) {
    return {{"opml", opml.text}};
}

QJsonObject toJson(const RefreshState& state) {
    return {{"since", state.since}, {"pending", state.pending}, {"failing", state.failing}};
}

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<AddFeed, RemoveFeed>();
    registry.addQueries<ListFeeds>();
    registry.addQueries<ExportOpml>(Need::Server);
    registry.addDirectWrites<ImportOpml>();
    registry.addDirectWrites<ScheduleFeeds>(Need::Server);
}

} // namespace belfry::feeds
