#pragma once

#include "backend/facts/fact_kind.h"
#include "backend/inbox/inbox_type.h"
#include "backend/requests/command.h"
#include "backend/requests/page.h"
#include "backend/requests/request.h"

#include <variant>

namespace belfry {

struct InboxItem {
    QString id;
    InboxType type = InboxType::Reply;
    Person actor;
    bool read = false;
    QDateTime created;
    QString post;
    QString reply;
    QString title; ///< Of the thread.
    QString body;  ///< Of the post, reply or message concerned.
    QString channel;
    bool isMyPost = false;
    bool answersMe = false;
    QString group; ///< The id of a message's conversation, unless that is between two.
    QString groupName;
};

QJsonObject toJson(const InboxItem& item);

struct UnreadCounts {
    std::array<int, inboxTypes.size()> byType{};

    int of(InboxType type) const { return byType.at(size_t(type)); }
    int total() const;
};

QJsonObject toJson(const UnreadCounts& counts);

/// The condition for the inbox items about the messages of one conversation.
/// It takes the `member` and then the `group` of a Correspondent.
inline constexpr auto itemsOfConversation =
    "post IS NULL AND type = 'message' AND ? IN (0, actor) "
    "AND coalesce((SELECT conversation FROM messages WHERE id = inbox_items.message), 0) = ?";

struct ReadInbox {
    struct Items {
        static constexpr auto field = "items";
        QStringList value;
    };
    struct OfType {
        static constexpr auto field = "type";
        InboxType value = InboxType::Reply;
    };
    struct All {
        static constexpr auto field = "all";
        bool value = true;
    };

    static constexpr auto name = "inbox.read";
    static constexpr auto permission = Permission::AnyMember;
    static constexpr bool isBookkeeping = true;
    /// A post stands for all about its thread, a member for the messages that they sent.
    std::variant<Items, OfType, PostId, Handle, ConversationId, All> which;
    /// The position of the newest item that the member had.
    std::optional<qint64> upTo;

    void fields(auto& field) {
        field(which);
        field("up_to", upTo);
    }
    void prepareForOutbox(Transaction& tx, const Actor& me);
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct UnreadInbox {
    static constexpr auto name = "inbox.unread";
    static constexpr auto permission = Permission::AnyMember;
    static constexpr bool isBookkeeping = true;
    QString item;

    void fields(auto& field) { field("item", item); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct DeleteInboxItem {
    static constexpr auto name = "inbox.delete";
    static constexpr auto permission = Permission::AnyMember;
    static constexpr bool isBookkeeping = true;
    QString item;

    void fields(auto& field) { field("item", item); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct CountUnread {
    static constexpr auto name = "inbox.counts";

    void fields(auto& /*field*/) {}
    static UnreadCounts run(Reader& reader);
};

struct ListInbox {
    static constexpr auto name = "inbox.list";
    std::optional<InboxType> type;
    bool unreadOnly = false;
    /// Of the likes or the reposts of one text, lists only the newest.
    bool grouped = false;
    Paging paging;

    void fields(auto& field) {
        field("type", type);
        field.optional("unread", unreadOnly);
        field.optional("grouped", grouped);
        field(paging);
    }
    Page run(Reader& reader) const;
    static InboxItem item(Reader& reader, const Entry& entry);
};

/// The items that one entry of a grouped list stands for, the newest first.
struct InboxGroup {
    static InboxGroup of(Reader& reader, const Entry& entry);

    QStringList items;
    QStringList names; ///< Of the first two actors, if there is more than one item.
    int unread = 0;
};

} // namespace belfry
