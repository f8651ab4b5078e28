#include "models/details/subjects.h"

namespace belfry {

LiveQuery::Read PostSubject::read(const QString& key, bool isFirst) {
    return [this, key, isView = isFirst && m_countsView](Reader& reader) {
        if (isView) {
            ViewPost{{key}}.run(reader);
        }
        PostRow row = PostRow::from(reader, GetPost{{key}}.run(reader));
        row.blocks = TextBlock::listFrom(reader, row.body);
        return [this, row] {
            m_post = row;
            emit postChanged();
        };
    };
}

std::optional<ReadInbox> PostSubject::unreadItems(const QString& key) const {
    return m_post.unread > 0 ? std::optional(ReadInbox{PostId{key}}) : std::nullopt;
}

LiveQuery::Read MemberSubject::read(const QString& key, bool /*isFirst*/) {
    return [this, key](Reader& reader) {
        return [this, row = MemberRow::from(reader, GetMember{{key}}.run(reader)),
                unread = unreadMessagesFrom(reader, {key})] {
            m_member = row;
            m_unreadMessages = unread;
            emit memberChanged();
        };
    };
}

std::optional<ReadInbox> MemberSubject::unreadItems(const QString& key) const {
    return m_unreadMessages > 0 ? std::optional(ReadInbox{Handle{key}}) : std::nullopt;
}

LiveQuery::Read ChannelSubject::read(const QString& key, bool /*isFirst*/) {
    return [this, key](Reader& reader) {
        return [this, row = ChannelRow::from(reader, GetChannel{{key}}.run(reader))] {
            m_channel = row;
            emit channelChanged();
        };
    };
}

} // namespace belfry
