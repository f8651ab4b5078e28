#include "models/messages/message_rows.h"
#include <QLocale>

#include "backend/outbox/outbox.h"
#include "backend/requests/namesakes.h"
#include "models/files/file_row.h"
#include "models/reactions/reaction_row.h"
#include "models/session/member_row.h"
#include "models/writing/text_block.h"
#include <QCoreApplication>

namespace belfry {

namespace {

constexpr qint64 longestPauseInRun = 300; ///< Seconds.

QString excerptWithAuthor(Reader& reader, const Message& message, bool namesOthers) {
    const QString excerpt =
        message.folded ? QCoreApplication::translate("Messages", "A message from someone you blocked")
                       : excerptOf(message.body, message.files);
    if (isMe(reader, message.author.handle)) {
        return QCoreApplication::translate("Messages", "You: %1").arg(excerpt);
    }
    return namesOthers && !message.folded ? QCoreApplication::translate("Messages", "%1: %2")
                                                .arg(distinctName(reader, message.author), excerpt)
                                          : excerpt;
}

QString answeredBy(Reader& reader, const Message& message) {
    if (message.replyTo.isEmpty()) {
        return {};
    }
    const Result<Message> answered = attempt([&] { return GetMessage{{message.replyTo}}.run(reader); });
    return answered ? excerptWithAuthor(reader, *answered, true)
                    : QCoreApplication::translate("Messages", "The original message is not available");
}

QString nameOf(Reader& reader, const Conversation& conversation) {
    if (!conversation.isGroup() || !conversation.name.isEmpty()) {
        return conversation.isGroup() ? conversation.name : distinctName(reader, conversation.member);
    }
    QStringList names;
    for (const Person& member : conversation.members) {
        if (!isMe(reader, member.handle)) {
            names << distinctName(reader, member);
        }
    }
    return names.isEmpty() ? QCoreApplication::translate("Messages", "Only you")
                           : QLocale().createSeparatedList(names);
}

} // namespace

MessageRow MessageRow::from(Reader& reader, const Message& message, const std::optional<Message>& previous) {
    const bool startsDay =
        !previous || previous->created.toLocalTime().date() != message.created.toLocalTime().date();
    const bool goesOn = previous && previous->author.handle == message.author.handle &&
                        previous->created.secsTo(message.created) < longestPauseInRun;
    return {.id = message.id,
            .author = message.author.handle,
            .authorName = distinctName(reader, message.author),
            .body = message.body,
            .version = versionOf({}, message.body, message.files),
            .blocks = TextBlock::listFrom(reader, message.body),
            .created = message.created,
            .edited = message.edited.isValid(),
            .mine = isMe(reader, message.author.handle),
            .folded = message.folded,
            .unsent = message.unsent,
            .waitingItem = message.unsent ? outbox::cancellableCreationOf(reader.db, message.id) : QString(),
            .files = FileRow::listFrom(message.files),
            .replyTo = message.replyTo,
            .answered = answeredBy(reader, message),
            .startsDay = startsDay,
            .startsRun = startsDay || !goesOn,
            .authorRole = staffRoleOf(reader, message.author.handle),
            .reactions = ReactionRow::listOn(reader, MessageId{message.id})};
}

ConversationRow ConversationRow::from(Reader& reader, const Conversation& conversation) {
    return {.key = conversation.isGroup() ? conversation.id : conversation.member.handle,
            .id = conversation.id,
            .isGroup = conversation.isGroup(),
            .isWithSelf = !conversation.isGroup() && isMe(reader, conversation.member.handle),
            .name = nameOf(reader, conversation),
            .members = int(conversation.members.size()),
            .excerpt = conversation.last
                           ? excerptWithAuthor(reader, *conversation.last, conversation.isGroup())
                           : QString(),
            .created = conversation.active,
            .unread = conversation.unread,
            .muted = conversation.muted,
            .archived = conversation.archived,
            .givenName = conversation.name,
            .unconfirmed = conversation.unconfirmed,
            .staffRole = staffRoleOf(reader, conversation.member.handle)};
}

} // namespace belfry
