#include "models/channels/channel_row.h"

namespace belfry {

ChannelRow ChannelRow::from(Reader& /*reader*/, const Channel& channel) {
    return {channel.name,         channel.posts,       channel.followers, channel.followedByMe,
            channel.watchedByMe,  channel.description, channel.archived,  channel.staffOnly,
            channel.forNewcomers, channel.closedToMe,  channel.isPrivate, channel.members,
            channel.madeByMe,     channel.unconfirmed};
}

} // namespace belfry
