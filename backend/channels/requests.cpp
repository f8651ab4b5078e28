#include "backend/channels/channels.h"
#include "backend/channels/publishing.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const Channel& channel) {
    QJsonObject json = withoutEmptyTexts({{"name", channel.name},
                                          {"description", channel.description},
                                          {"posts", channel.posts},
                                          {"followers", channel.followers}});
    if (channel.isPrivate) {
        json["members"] = channel.members;
    }
    return withFlags(json, {{"private", channel.isPrivate},
                            {"unconfirmed", channel.unconfirmed},
                            {"watched", channel.watchedByMe},
                            {"published", channel.isPublished},
                            {"archived", channel.archived},
                            {"staff_only", channel.staffOnly},
                            {"for_newcomers", channel.forNewcomers}});
}

namespace channels {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<PublishChannel, CreateChannel, SetWatch>();
    registry.addQueries<GetChannel, ListChannels>();
}

} // namespace channels

} // namespace belfry
