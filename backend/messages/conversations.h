#pragma once

#include "backend/messages/messages.h"

namespace belfry {

inline constexpr int largestGroup = 50;

struct Conversation {
    QString id;
    Person member;               ///< The other of two. Empty for a group.
    QString name;                ///< Of a group, if it was given one.
    std::vector<Person> members; ///< Of a group, in the order they were added.
    std::optional<Message> last;
    QDateTime active; ///< When that was sent, or else when the reader was added.
    int unread = 0;
    QString firstUnread; ///< A message's id.
    bool muted = false;
    bool archived = false;
    bool unconfirmed = false; ///< The reader has yet to check its members after a restore.

    bool isGroup() const { return member.handle.isEmpty(); }
};
QJsonObject toJson(const Conversation& conversation);

/// They see the messages from now on. Throws if `adder` may not add them, or the group is full.
void addToGroup(Transaction& tx, RowId group, RowId adder, RowId member);
/// With their inbox items about it.
void removeFromGroup(Transaction& tx, RowId group, RowId member);
/// The handles of the others in it who may see that the reader is typing.
QStringList typingAudience(Reader& reader, const ConversationId& conversation);

struct CreateConversation {
    static constexpr auto name = "conversation.create";
    static constexpr auto permission = Permission::ActiveMember;
    QStringList members; ///< Besides its maker.
    QString title;
    std::optional<QString> id;

    void fields(auto& field) {
        field("members", members);
        field.optional("name", title);
        field("id", id);
    }
    static QString summary() { return Summary::tr("A new conversation"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// A field that is left out stays as it is. The name is everyone's, and the rest the member's own.
struct EditConversation {
    static constexpr auto name = "conversation.edit";
    static constexpr auto permission = Permission::AnyMember;
    ConversationName conversation;
    std::optional<QString> title;
    std::optional<bool> muted;
    std::optional<bool> archived;

    void fields(auto& field) {
        field(conversation);
        field("name", title);
        field("muted", muted);
        field("archived", archived);
    }
    static QString summary() { return Summary::tr("A change to a conversation"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetConversation {
    static constexpr auto name = "conversation.get";
    ConversationName conversation;

    void fields(auto& field) { field(conversation); }
    Conversation run(Reader& reader) const;
};

/// The most recently active first.
struct ListConversations {
    static constexpr auto name = "conversation.list";
    Paging paging;
    bool archived = false; ///< Those that are, instead of those that are not.

    void fields(auto& field) {
        field.optional("archived", archived);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Conversation item(Reader& reader, const Entry& entry) {
        return GetConversation{conversationNamed(entry.key)}.run(reader);
    }
};

} // namespace belfry
