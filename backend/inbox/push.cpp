#include "backend/inbox/push.h"

#include "backend/text/markdown.h"

namespace belfry {
namespace {

constexpr int contentLength = 30;

} // namespace

QString deedOf(const InboxItem& item) {
    const QString post = item.title.isEmpty() ? "post" : "topic";
    switch (item.type) {
    case InboxType::Reply:
        if (item.answersMe) {
            return "replied to you";
        }
        return item.isMyPost ? "replied to your " + post : "replied to a " + post + " you follow";
    case InboxType::Mention: return "mentioned you";
    case InboxType::Like: return "liked your " + (item.reply.isEmpty() ? post : "reply");
    case InboxType::Repost: return "reposted your " + post;
    case InboxType::Follow: return "followed you";
    case InboxType::Message: return "sent you a message";
    }
    Q_UNREACHABLE();
}

QString pathOf(const InboxItem& item) {
    if (item.post.isEmpty()) {
        return (item.type == InboxType::Message ? "/messages/" : "/members/") + item.actor.handle;
    }
    return "/topics/" + item.post + (item.reply.isEmpty() ? "" : '#' + item.reply);
}

Push pushFor(const InboxItem& item) {
    return {.item = item.id,
            .title = item.actor.name + ' ' + deedOf(item),
            .content = text::firstCharacters(text::plainText(item.body), contentLength),
            .contentPath = pathOf(item)};
}

Arrivals arrivalsAfter(Reader& reader, qint64 position, int mostPushes) {
    const Listing arrived{.key = "uuid",
                          .from = "inbox_items",
                          .condition = "member = ? AND deleted = 0 AND is_read = 0 AND id > ?",
                          .values = {reader.me.id(), position}};
    Arrivals arrivals{.count = int(reader.db.number(
                          "SELECT count(*) FROM inbox_items WHERE " + arrived.condition, arrived.values)),
                      .position = reader.db.number("SELECT max(id) FROM inbox_items")};
    for (const Entry& entry : arrived.fetch(reader.db, {.limit = mostPushes}).entries) {
        arrivals.pushes.insert(arrivals.pushes.begin(), pushFor(ListInbox::item(reader, entry)));
    }
    return arrivals;
}

bool isUnread(Reader& reader, const QString& item) {
    return reader.db.exists("SELECT 1 FROM inbox_items WHERE uuid = ? AND deleted = 0 AND is_read = 0",
                            {item});
}

} // namespace belfry
