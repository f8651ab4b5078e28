#include "models/posts/post_details.h"
#include "backend/posts/views.h"
#include "models/writing/text_block.h"

namespace belfry {

LiveQuery::Read PostDetails::read(const QString& key, bool isFirst) {
    return [this, key, isView = isFirst && m_countsView](Reader& reader) {
        if (isView) {
            ViewPost{{key}}.run(reader);
        }
        PostRow row = PostRow::from(reader, GetPost{{key}}.run(reader));
        row.blocks = TextBlock::listFrom(reader, row.body);
        const ReplyRow answer =
            row.answer.isEmpty() ? ReplyRow() : ReplyRow::from(reader, GetReply{{row.answer}}.run(reader));
        return [this, row, answer] {
            m_post = row;
            m_answer = answer;
            emit postChanged();
        };
    };
}

std::optional<ReadInbox> PostDetails::unreadItems(const QString& key) const {
    return m_post.unread > 0 ? std::optional(ReadInbox{PostId{key}}) : std::nullopt;
}

} // namespace belfry
