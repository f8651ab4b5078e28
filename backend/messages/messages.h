#pragma once

#include "backend/files/attachment.h"
#include "backend/posts/authorship.h"
#include "backend/requests/command.h"
#include "backend/requests/names.h"
#include "backend/requests/page.h"

namespace belfry {

/// By the other member, or by its id.
using ConversationName = std::variant<Handle, ConversationId>;
/// Lists and paths know a conversation by the other member's handle, or by a group's id.
ConversationName conversationNamed(const QString& key);
Correspondent find(Database& db, const Actor& me, const ConversationName& conversation);

struct Message {
    QString id;
    Person author;
    QString body;
    QDateTime created;
    bool unsent = false;
    Attachments files;
    QDateTime edited;
    QString group;       ///< Its conversation's id, unless that is between two.
    QString replyTo;     ///< A message's id. That message may be gone, or from before the reader was added.
    bool folded = false; ///< It is in a group, and the reader blocks its author.
};
QJsonObject toJson(const Message& message);

Message messageAt(Reader& reader, RowId row);
Page messagesOf(Reader& reader, const Correspondent& conversation, const Paging& paging);

/// Gives an inbox item to each of the others who have not muted its conversation. Returns those members.
std::vector<RowId> notifyOfMessage(Transaction& tx, RowId message);

struct SendMessage {
    struct To {
        static constexpr auto field = "to";
        QString value;
    };

    static constexpr auto name = "message.send";
    static constexpr auto permission = Permission::ActiveMember;
    std::variant<To, ConversationId> to;
    QString body;
    std::optional<QString> id;
    Attachments files;
    std::optional<QString> replyTo;

    void fields(auto& field) {
        field(to);
        field("body", body);
        field("id", id);
        field.optional("files", files);
        field("reply_to", replyTo);
    }
    QString summary() const;
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// To the conversation that a list or a path knows by `key`.
std::variant<SendMessage::To, ConversationId> addresseeNamed(const QString& key);

struct EditMessage {
    static constexpr auto name = "message.edit";
    static constexpr auto permission = Permission::ActiveMember;
    MessageId message;
    QString body;
    std::optional<Attachments> files; ///< Left out: unchanged.
    BaseVersion base;

    void fields(auto& field) {
        field(message);
        field("body", body);
        field("files", files);
        base.fields(field);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    QString subject() const { return canonicalId(message.value); }
    static QString summary() { return Summary::tr("An edit of a message"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct DeleteMessage {
    static constexpr auto name = "message.delete";
    static constexpr auto permission = Permission::AnyMember;
    MessageId message;

    void fields(auto& field) { field(message); }
    static QString summary() { return Summary::tr("Deleting a message"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetMessage {
    static constexpr auto name = "message.get";
    MessageId message;

    void fields(auto& field) { field(message); }
    Message run(Reader& reader) const;
};

/// The newest first.
struct ListMessages {
    static constexpr auto name = "message.list";
    ConversationName conversation;
    Paging paging;

    void fields(auto& field) {
        field(conversation);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Message item(Reader& reader, const Entry& entry) { return messageAt(reader, entry.cursor.row); }
};

} // namespace belfry
