#include "models/channels/channel_row.h"

#include "backend/personal/channel_marks.h"

namespace belfry {

ChannelRow ChannelRow::from(Reader& reader, const Channel& channel) {
    const int unread =
        unreadThreadsIn(reader.db, reader.me.id(), find(reader.db, reader.me, ChannelName{channel.name}));
    return {
        channel.name,        channel.posts,    channel.followers, channel.followedByMe, channel.watchedByMe,
        channel.description, channel.archived, channel.staffOnly, channel.forNewcomers, channel.closedToMe,
        channel.isPrivate,   channel.members,  channel.madeByMe,  channel.unconfirmed,  unread,
        channel.isPublished};
}

} // namespace belfry
