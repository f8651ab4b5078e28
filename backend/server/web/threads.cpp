#include "backend/channels/channels.h"
#include "backend/core/json.h"
#include "backend/facts/changes.h"
#include "backend/inbox/inbox.h"
#include "backend/members/permissions.h"
#include "backend/messages/conversations.h"
#include "backend/personal/thread_state.h"
#include "backend/posts/views.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"
#include "backend/text/markdown.h"

namespace belfry::server::web {

namespace {

constexpr int textsInPage = 50;

bool isReadable(Reader& reader, const Visit& visit, const Post& post) {
    return visit.who || (!post.channel.isEmpty() && GetChannel{{post.channel}}.run(reader).isPublished);
}

/// From 1: the page that was asked for, or else the one that holds a certain reply.
qint64 pageNumber(Reader& reader, const Visit& visit, const Post& post, const QString& firstUnread) {
    const qint64 last = std::max(0, post.replies - 1) / textsInPage + 1;
    if (!visit.field("page").isEmpty()) {
        return std::clamp<qint64>(visit.field("page").toLongLong(), 1, last);
    }
    const QString wanted = visit.field("reply").isEmpty() ? firstUnread : visit.field("reply");
    const auto reply = attempt([&] { return find(reader.db, reader.me, ReplyId{wanted}); });
    const bool isHere = reply && reply->post == find(reader.db, reader.me, PostId{post.id}).post;
    return isHere ? indexOfReply(reader.db, reply->reply.value_or(0)) / textsInPage + 1 : 1;
}

QJsonValue quotedBy(Reader& reader, const Visit& visit, Cards& cards, const Post& post) {
    const auto quoted = attempt([&] { return GetPost{{post.quotes}}.run(reader); });
    return quoted && isReadable(reader, visit, *quoted) ? cards.summary(*quoted) : QJsonValue();
}

QString titleOf(Cards& cards, const Conversation& conversation, const QString& me) {
    if (!conversation.isGroup()) {
        return cards.person(conversation.member).value("name").toString();
    }
    QStringList names;
    for (const Person& member : conversation.members) {
        names << (member.handle == me ? QStringList() : QStringList{member.name});
    }
    return conversation.name.isEmpty() ? text::shortened(names.join(", "), 60) : conversation.name;
}

} // namespace

Response showThread(Visit& visit) {
    const PostId id{visit.subject};
    std::vector<Command> marks;
    Response response = visit.read([&](Reader& reader) {
        const Post post = GetPost{id}.run(reader);
        if (!isReadable(reader, visit, post)) {
            throw Failure(Error::NotFound, "There is no such post.");
        }
        if (visit.who && visit.isOpening() && visit.field("sent").isEmpty()) {
            ViewPost{id}.run(reader);
        }
        const RowId row = find(reader.db, reader.me, id).post;
        const ThreadState state = visit.who ? GetThreadState{id}.run(reader) : ThreadState();
        const qint64 number = pageNumber(reader, visit, post, state.firstUnread);
        const Page page =
            ListReplies{id, {textsInPage, cursorBeforeReply(reader.db, row, (number - 1) * textsInPage)}}.run(
                reader);
        Cards cards(reader, visit);
        QJsonArray rows;
        for (const Entry& entry : page.entries) {
            QJsonObject card = cards.reply(ListReplies::item(reader, entry));
            card["is_answer"] = entry.key == post.answer;
            card["is_first_unread"] = entry.key == state.firstUnread && !state.isNew && !visit.isRefresh();
            rows << card;
        }
        // Only what this page shows is read, and not what arrives while it is on its way.
        const qint64 upTo = page.hasMore ? page.entries.back().cursor.rank : headPosition(reader.db);
        if (state.isNew || state.unreadReplies > 0) {
            marks.emplace_back(ReadThread{id, upTo});
        }
        if (post.myUnread > 0) {
            marks.emplace_back(ReadInbox{id, upTo});
        }
        const auto answered = attempt([&] { return GetReply{{visit.field("to")}}.run(reader); });
        const QString path = "/topics/" + post.id;
        return visit.page(
            reader, "thread",
            {{"page_title", post.title.isEmpty() ? Web::tr("Post by %1").arg(post.author.name) : post.title},
             {"here", path + "?page=" + QString::number(number)},
             {"path", path},
             {"post", cards.post(post)},
             {"quoted", quotedBy(reader, visit, cards, post)},
             {"answer",
              post.answer.isEmpty() ? QJsonValue() : cards.reply(GetReply{{post.answer}}.run(reader))},
             {"rows", rows},
             {"items_read", page.hasMore ? 0 : post.myUnread},
             {"previous_page", number - 1},
             {"next_page", page.hasMore ? number + 1 : 0},
             {"closed", visit.who ? whyNotReply(reader.db, reader.me.id(), row).translated() : QString()},
             {"replying_to",
              visit.who && answered && answered->post == post.id ? cards.reply(*answered) : QJsonValue()}});
    });
    for (const Command& mark : marks) {
        visit.note(mark);
    }
    return response;
}

Response showConversations(Visit& visit) {
    return visit.read([&](Reader& reader) {
        Cards cards(reader, visit);
        QJsonArray rows;
        for (const Entry& entry : ListConversations{.paging = {.limit = 200}}.run(reader).entries) {
            const Conversation it = ListConversations::item(reader, entry);
            rows << QJsonObject{{"key", entry.key},
                                {"title", titleOf(cards, it, visit.member().handle)},
                                {"author", it.isGroup() ? QJsonValue() : cards.person(it.member)},
                                {"excerpt", it.last && !it.last->folded
                                                ? text::shortened(text::plainText(it.last->body), 100)
                                                : QString()},
                                {"time", cards.time(it.active)},
                                {"count", it.unread}};
        }
        return visit.page(reader, "conversations",
                          {{"page_title", Web::tr("Messages")}, {"at_messages", true}, {"rows", rows}});
    });
}

Response showConversation(Visit& visit) {
    const ConversationName name = conversationNamed(visit.subject);
    std::optional<ReadInbox> mark;
    Response response = visit.read([&](Reader& reader) {
        const Conversation conversation = GetConversation{name}.run(reader);
        Paging paging{.limit = textsInPage};
        FieldReader fields(withoutEmptyTexts({{"cursor", visit.field("cursor")}}));
        paging.readFrom(fields);
        const Page page = ListMessages{name, paging}.run(reader);
        Cards cards(reader, visit);
        QJsonArray rows;
        for (const Entry& entry : page.entries) {
            const Message message = ListMessages::item(reader, entry);
            QJsonObject card = cards.message(message);
            const auto answered = attempt([&] { return GetMessage{{message.replyTo}}.run(reader); });
            card["answers"] =
                answered && !answered->folded
                    ? answered->author.name + ": " + text::shortened(text::plainText(answered->body), 80)
                    : QString();
            rows.prepend(card);
        }
        if (conversation.unread > 0 && !paging.after) {
            mark = {ConversationId{conversation.id}, headPosition(reader.db)};
        }
        QJsonArray members;
        std::ranges::transform(conversation.members, std::back_inserter(members),
                               [&](const Person& member) { return cards.person(member); });
        return visit.page(reader, "conversation",
                          {{"page_title", titleOf(cards, conversation, visit.member().handle)},
                           {"at_messages", true},
                           {"path", "/messages/" + encoded(visit.subject)},
                           {"group", conversation.isGroup() ? conversation.id : QString()},
                           {"other", conversation.member.handle},
                           {"members", members},
                           {"messages_read", mark ? conversation.unread : 0},
                           {"unconfirmed", conversation.unconfirmed},
                           {"rows", rows},
                           {"earlier", page.hasMore ? cursorText(page.entries.back().cursor) : QString()}});
    });
    if (mark) {
        visit.note(*mark);
    }
    return response;
}

} // namespace belfry::server::web
