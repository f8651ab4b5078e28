#include "backend/messages/conversations.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const Message& message) {
    return withFlags(files::writingJson({{"id", message.id},
                                         {"author", message.author.handle},
                                         {"body", message.body},
                                         {"conversation", message.group},
                                         {"reply_to", message.replyTo},
                                         {"version", versionOf({}, message.body, message.files)},
                                         {"created", isoTime(message.created)},
                                         {"edited", isoTime(message.edited)}},
                                        message.files, message.unsent),
                     {{"folded", message.folded}});
}

QJsonObject toJson(const Conversation& conversation) {
    QJsonObject json = withoutEmptyTexts({{"id", conversation.id},
                                          {"member", conversation.member.handle},
                                          {"name", conversation.name},
                                          {"unread", conversation.unread},
                                          {"first_unread", conversation.firstUnread}});
    if (conversation.isGroup()) {
        json["members"] = handlesOf(conversation.members);
    }
    if (conversation.last) {
        json["last"] = toJson(*conversation.last);
    }
    return withFlags(json, {{"muted", conversation.muted},
                            {"archived", conversation.archived},
                            {"unconfirmed", conversation.unconfirmed}});
}

namespace messages {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<SendMessage, EditMessage, DeleteMessage, CreateConversation, EditConversation>();
    registry.addQueries<GetMessage, ListMessages, GetConversation, ListConversations>();
}

} // namespace messages

} // namespace belfry
