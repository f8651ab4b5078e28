#include "backend/messages/messages.h"
#include "backend/facts/relation.h"
#include "backend/members/facts.h"
#include "backend/members/permissions.h"

#include "backend/facts/cascade.h"
#include "backend/facts/scope.h"
#include "backend/files/access.h"
#include "backend/inbox/notify.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/messages/facts.h"

namespace belfry {

namespace {

struct StoredMessage {
    static StoredMessage at(Database& db, RowId row) {
        StoredMessage it{row};
        db.each("SELECT author, receiver, conversation, body, files FROM messages WHERE id = ?", {row},
                [&](Row& columns) { columns.into(it.author, it.receiver, it.group, it.body, it.fileList); });
        return it;
    }

    QString version() const { return versionOf({}, body, files::fromText(fileList)); }
    bool isIn(const Correspondent& conversation, RowId me) const {
        return group == conversation.group &&
               (group != 0 || (author == me ? receiver : author) == conversation.member);
    }

    RowId row = 0;
    RowId author = 0;
    RowId receiver = 0;
    RowId group = 0;
    QString body;
    QString fileList;
};

StoredMessage findOwn(Database& db, const Actor& me, const MessageId& message) {
    StoredMessage stored = StoredMessage::at(db, find(db, me, message));
    if (stored.author != me.id()) {
        throw Failure(Error::Forbidden, Reason::coded("only_author_changes_message",
                                                      "Only its author can edit or delete a message."));
    }
    return stored;
}

void requireOpen(Database& db, RowId me, const Correspondent& conversation) {
    if (conversation.group == 0) {
        requireUnblocked(db, me, conversation.member);
    }
    refuseFor(whyNotWriteIn(db, me, {.conversation = conversation.group}));
}

/// What the settings of a message's readers call its conversation.
constexpr auto subjectOfMessage =
    "(SELECT coalesce(c.uuid, a.uuid) FROM messages m JOIN members a ON a.id = m.author "
    "LEFT JOIN conversations c ON c.id = m.conversation WHERE m.id = ?)";

} // namespace

ConversationName conversationNamed(const QString& key) {
    return key.size() > longestHandle ? ConversationName(ConversationId{key}) : Handle{key};
}

Correspondent find(Database& db, const Actor& me, const ConversationName& conversation) {
    const auto* other = std::get_if<Handle>(&conversation);
    me.require();
    return other != nullptr ? Correspondent{.member = find(db, *other)}
                            : find(db, me, std::get<ConversationId>(conversation));
}

std::vector<RowId> notifyOfMessage(Transaction& tx, RowId message) {
    const RowId author = tx.db.number("SELECT author FROM messages WHERE id = ?", {message});
    auto members = tx.db.column<RowId>(
        QString(
            "SELECT reader FROM (SELECT coalesce(m.receiver, held.member) AS reader FROM messages m "
            "LEFT JOIN conversation_memberships held ON held.target = m.conversation AND held.deleted = 0 "
            "AND held.position <= m.position WHERE m.id = ?) AS readers WHERE reader IS NOT NULL AND NOT EXISTS "
            "(SELECT 1 FROM conversation_settings WHERE member = reader AND subject = %1 AND muted = 1)")
            .arg(subjectOfMessage),
        {message, message});
    for (const RowId member : members) {
        inbox::notify(tx, member, {.type = InboxType::Message, .actor = author, .message = message});
    }
    return members;
}

std::variant<SendMessage::To, ConversationId> addresseeNamed(const QString& key) {
    if (std::holds_alternative<Handle>(conversationNamed(key))) {
        return SendMessage::To{key};
    }
    return ConversationId{key};
}

QString SendMessage::summary() const {
    const auto* member = std::get_if<To>(&to);
    return member != nullptr ? Summary::tr("A message to @%1").arg(member->value) : Summary::tr("A message");
}

CommandResult SendMessage::apply(Transaction& tx, const Actor& me) const {
    const auto* member = std::get_if<To>(&to);
    const Correspondent conversation =
        find(tx.db, me,
             member != nullptr ? ConversationName(Handle{member->value}) : std::get<ConversationId>(to));
    requireOpen(tx.db, me.id(), conversation);
    if (replyTo &&
        !StoredMessage::at(tx.db, find(tx.db, me, MessageId{*replyTo})).isIn(conversation, me.id())) {
        throw Failure(Error::Invalid,
                      Reason::coded("message_of_another_conversation",
                                    "The message being answered belongs to another conversation."));
    }
    const QString uuid = claimId(tx.db, id);
    const auto unlessZero = [](RowId row) { return row == 0 ? std::nullopt : std::optional(row); };
    const RowId message = tx.insert("messages", tx.nextMoment(),
                                    {{"uuid", uuid},
                                     {"author", me.id()},
                                     {"receiver", unlessZero(conversation.member)},
                                     {"conversation", unlessZero(conversation.group)},
                                     {"reply_to", replyTo ? canonicalId(*replyTo) : QString()},
                                     {"body", checkedBody(body, limits::message, !files.isEmpty())},
                                     {"files", files::checkedList(tx, me.id(), files)}});

    // It comes out of the archive for its author, and for those who hear of it.
    const QString unarchive = "archived = 1 AND member = ? AND subject = ";
    for (const RowId reader : notifyOfMessage(tx, message)) {
        tx.update("conversation_settings", "archived = 0", unarchive + subjectOfMessage, {reader, message});
    }
    tx.update(
        "conversation_settings", "archived = 0",
        "archived = 1 AND member = ? AND subject IN (SELECT uuid FROM members WHERE id = ? UNION ALL SELECT uuid FROM conversations WHERE id = ?)",
        {me.id(), conversation.member, conversation.group});
    return {uuid};
}

void EditMessage::prepareForOutbox(Transaction& tx, const Actor& me) {
    base.prepareForOutbox(tx.db, StoredMessage::at(tx.db, find(tx.db, me, message)).version(), subject());
}

CommandResult EditMessage::apply(Transaction& tx, const Actor& me) const {
    const StoredMessage before = findOwn(tx.db, me, message);
    requireOpen(tx.db, me.id(), {before.group, before.receiver});
    StoredMessage after = before;
    after.fileList = files ? files::checkedList(tx, me.id(), *files) : before.fileList;
    after.body = storable(checkedBody(body, limits::message, !after.fileList.isEmpty()));
    base.requireSeen(before.version(), after.version());
    tx.update("messages", "body = ?, files = ?, edited = ?", "id = ?",
              {after.body, after.fileList, tx.now, before.row});
    return {};
}

CommandResult DeleteMessage::apply(Transaction& tx, const Actor& me) const {
    deleteFacts(tx, kinds::message, Selection::only(findOwn(tx.db, me, message).row));
    return {};
}

Message GetMessage::run(Reader& reader) const {
    return messageAt(reader, find(reader.db, reader.me, message));
}

Message messageAt(Reader& reader, RowId row) {
    static const QString sql = R"(
        SELECT m.uuid, a.handle, a.name, m.body, m.created, m.edited, m.reply_to, m.conversation, m.author,
               EXISTS (SELECT 1 FROM unsent WHERE subject = m.uuid), m.files
        FROM messages m JOIN members a ON a.id = m.author WHERE m.id = ?)";
    Message it;
    RowId group = 0;
    RowId author = 0;
    reader.db.each(sql, {row}, [&](Row& columns) {
        QString list;
        columns.into(it.id, it.author.handle, it.author.name, it.body, it.created, it.edited, it.replyTo,
                     group, author, it.unsent, list);
        it.files = files::fromText(list);
    });
    if (group != 0) {
        it.group =
            reader.db.value<QString>("SELECT uuid FROM conversations WHERE id = ?", {group}).value_or("");
        it.folded = isActive(reader.db, {kinds::block, reader.me.id(), author});
    }
    return it;
}

Page ListMessages::run(Reader& reader) const {
    return messagesOf(reader, find(reader.db, reader.me, conversation), paging);
}

Page messagesOf(Reader& reader, const Correspondent& conversation, const Paging& paging) {
    const RowId me = reader.me.id();
    const auto [group, other] = conversation;
    if (group != 0) {
        const Listing listing{
            .key = "uuid",
            .from = "messages",
            .condition =
                "conversation = ? AND deleted = 0 AND position >= (SELECT position FROM conversation_memberships WHERE target = ? AND member = ?)",
            .values = {group, group, me}};
        return listing.fetch(reader.db, paging);
    }
    const Listing listing{
        .key = "uuid",
        .from = "(SELECT id, uuid, position FROM messages WHERE author = ? AND receiver = ? AND deleted = 0 "
                "UNION ALL SELECT id, uuid, position FROM messages "
                "WHERE author = ? AND receiver = ? AND deleted = 0 AND author <> receiver) AS both_ways",
        .condition = "1 = 1",
        .values = {me, other, other, me}};
    return listing.fetch(reader.db, paging);
}

} // namespace belfry
