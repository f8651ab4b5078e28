#include "models/messages/conversation_details.h"

#include "backend/members/members.h"

namespace belfry {

void ConversationDetails::deleteMessage(const QString& id) {
    session().actions()->perform(DeleteMessage{{id}}, tr("Message deleted"));
}

void ConversationDetails::rename(const QString& name) {
    session().actions()->submitForm(
        {EditConversation{.conversation = ConversationId{m_conversation.id}, .title = name}});
}

LiveQuery::Read ConversationDetails::read(const QString& key, bool isFirst) {
    return [this, key, isFirst](Reader& reader) {
        const Conversation stored = GetConversation{conversationNamed(key)}.run(reader);
        const bool blocks = !stored.isGroup() && GetMember{{stored.member.handle}}.run(reader).blockedByMe;
        return
            [this, isFirst, blocks, row = ConversationRow::from(reader, stored), first = stored.firstUnread] {
                if (isFirst || (!first.isEmpty() && !isLookedAt())) {
                    m_firstUnread = first;
                }
                m_conversation = row;
                m_blocksOther = blocks;
                emit conversationChanged();
            };
    };
}

std::optional<ReadInbox> ConversationDetails::unreadItems(const QString& /*key*/) const {
    return m_conversation.unread > 0 ? std::optional(ReadInbox{ConversationId{m_conversation.id}})
                                     : std::nullopt;
}

} // namespace belfry
