#include "backend/messages/facts.h"
#include "backend/core/failure.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/files/attachment.h"
#include <QJsonObject>

namespace belfry {

namespace {

void requireOneAddressee(Transaction& /*tx*/, const QJsonObject& fact) {
    if (fact.contains("receiver") == fact.contains("conversation")) {
        throw Failure(Error::Invalid, "A message has a “receiver” or a “conversation”.");
    }
}

} // namespace

namespace kinds {

using namespace fields;

/// A group. A conversation between two members is just the messages between them.
const FactKind conversation{
    .name = "conversation",
    .table = "conversations",
    .fields = ofEntity({settable("name", FactField::Text, "name_stamp")}),
    .scope = {.conversation = "%1.id"},
    .windowKey = "uuid",
    .showsEverywhere = true,
    .since = 10,
};

/// They see the messages from its position on.
const FactKind conversationMembership{
    .name = "conversation_membership",
    .table = "conversation_memberships",
    .fields = ofRelation("conversation", {optionalGrowing("confirmed")}),
    .owner = "member",
    .counters = {{"target", "members"}},
    .showsEverywhere = true,
    .since = 10,
};

/// `subject` is the UUID of a group, or of the other member.
const FactKind conversationSetting{
    .name = "conversation_setting",
    .table = "conversation_settings",
    .fields = {reference("member", "member", FactField::Key),
               {"subject", FactField::Id, FactField::Key},
               settable("muted", FactField::Flag),
               settable("archived", FactField::Flag, "archived_stamp")},
    .audience = {"member"},
    .owner = "member",
    .showsEverywhere = true,
    .since = 10,
};

const FactKind message{
    .name = "message",
    .table = "messages",
    .fields = ofEntity({reference("author", "member"),
                        optionalReference("receiver", "member"),
                        optionalReference("conversation", "conversation"),
                        {"reply_to", FactField::Text},
                        optionalSettable("edited", "text_stamp"),
                        settable("body", FactField::Text, "text_stamp"),
                        files::factField("text_stamp")}),
    .audience = {"author", "receiver"},
    .scope = {.conversation = "%1.conversation", .position = "%1.position"},
    .owner = "author",
    .erases = {"body", "files"},
    .windowKey = "uuid",
    .showsIn = {"author", "receiver", "conversation"},
    .isWriting = true,
    .validate = requireOneAddressee,
};

} // namespace kinds

namespace messages {

void declareFacts(FactRegistry& registry) {
    registry.add(
        {kinds::conversation, kinds::conversationMembership, kinds::conversationSetting, kinds::message});
    // A message shows the one that it answers, and a group how many of its messages are unread.
    registry.changeQueries
        << "SELECT uuid FROM messages WHERE reply_to <> '' AND reply_to IN (SELECT uuid FROM messages WHERE seq > ?)"
        << "SELECT c.uuid FROM inbox_items i JOIN messages m ON m.id = i.message JOIN conversations c ON c.id = m.conversation WHERE i.seq > ?";
}

} // namespace messages

} // namespace belfry
