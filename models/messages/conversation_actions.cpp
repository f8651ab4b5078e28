#include "models/messages/conversation_actions.h"

#include "backend/messages/conversations.h"

namespace belfry {

void ConversationActions::mute(Session* session, const QString& conversation, bool on) {
    const ConversationId id{conversation};
    session->actions()->perform(EditConversation{.conversation = id, .muted = on},
                                on ? tr("Muted. Its messages will not reach your inbox.")
                                   : tr("No longer muted"),
                                EditConversation{.conversation = id, .muted = !on});
}

void ConversationActions::archive(Session* session, const QString& conversation, bool on) {
    const ConversationId id{conversation};
    session->actions()->perform(EditConversation{.conversation = id, .archived = on},
                                on ? tr("Conversation archived") : tr("Back among your conversations"),
                                EditConversation{.conversation = id, .archived = !on});
}

void ConversationActions::markRead(Session* session, const QString& conversation) {
    session->actions()->perform(ReadInbox{ConversationId{conversation}});
}

} // namespace belfry
