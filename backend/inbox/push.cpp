#include "backend/inbox/push.h"

#include "backend/text/markdown.h"

namespace belfry {
namespace {

constexpr int contentLength = 30;
constexpr int popupLength = 140;

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(belfry::Wording)

public:
    static QString of(const InboxItem& item) {
        const bool isTopic = !item.title.isEmpty();
        switch (item.type) {
        case InboxType::Reply: return ofReply(item, isTopic);
        case InboxType::Mention: return tr("%1 mentioned you");
        case InboxType::Like:
            if (!item.reply.isEmpty()) {
                return tr("%1 liked your reply");
            }
            return isTopic ? tr("%1 liked your topic") : tr("%1 liked your post");
        case InboxType::Repost:
            if (!item.isMyPost) {
                return tr("%1 reposted you with a comment");
            }
            return isTopic ? tr("%1 reposted your topic") : tr("%1 reposted your post");
        case InboxType::Follow: return tr("%1 followed you");
        case InboxType::Message:
            return item.group.isEmpty() ? tr("%1 sent you a message") : tr("%1 wrote to your group");
        case InboxType::Post: return tr("%1 posted in one of your channels");
        case InboxType::Event: return tr("%1 changed the time or place of an event");
        case InboxType::Answer: return tr("%1 marked your reply as the answer");
        case InboxType::Report:
            if (item.post.isEmpty()) {
                return tr("%1 reported a private text");
            }
            return item.reply.isEmpty() ? tr("%1 reported a post") : tr("%1 reported a reply");
        }
        Q_UNREACHABLE();
    }

    static QString ofNamedGroup() { return tr("%1 wrote to “%2”"); }

private:
    static QString ofReply(const InboxItem& item, bool isTopic) {
        if (item.answersMe) {
            return tr("%1 replied to you");
        }
        if (item.isMyPost) {
            return isTopic ? tr("%1 replied to your topic") : tr("%1 replied to your post");
        }
        return isTopic ? tr("%1 replied to a topic you follow") : tr("%1 replied to a post you follow");
    }
};

/// A poll or an event may have no text but its title.
QString textOf(const InboxItem& item) {
    const bool isTitle =
        item.type == InboxType::Event ? !item.title.isEmpty() : item.body.isEmpty() && item.reply.isEmpty();
    return isTitle ? item.title : item.body;
}

QString contentOf(const QString& markdown) {
    return text::firstCharacters(text::plainText(markdown), contentLength);
}

Push pushSaying(const InboxItem& item, const QString& content) {
    return {.item = item.id,
            .title = headlineFor(item, item.actor.name),
            .content = content,
            .contentPath = pathOf(item),
            .type = item.type};
}

Listing unreadAfter(const Reader& reader, qint64 position) {
    return {.key = "uuid",
            .from = "inbox_items",
            .condition = "member = ? AND deleted = 0 AND is_read = 0 AND id > ?",
            .values = {reader.me.id(), position}};
}

int countOfItems(Database& db, const Listing& items) {
    return int(db.number("SELECT count(*) FROM inbox_items WHERE " + items.condition, items.values));
}

/// Oldest first.
template <typename Shorten>
std::vector<Push> newestPushes(Reader& reader, const Listing& items, int most, const Shorten& shorten) {
    std::vector<Push> pushes;
    for (const Entry& entry : items.fetch(reader.db, {.limit = most}).entries) {
        const InboxItem item = ListInbox::item(reader, entry);
        // Thousands may be told of one text.
        const QString content = reader.cache.get(0, textOf(item), [&] { return shorten(textOf(item)); });
        pushes.insert(pushes.begin(), pushSaying(item, content));
    }
    return pushes;
}

} // namespace

QString headlineFor(const InboxItem& item, const QString& actors) {
    return item.groupName.isEmpty() ? Wording::of(item).arg(actors)
                                    : Wording::ofNamedGroup().arg(actors, item.groupName);
}

QString pathOf(const InboxItem& item) {
    if (!item.group.isEmpty()) {
        return "/messages/" + item.group;
    }
    if (item.post.isEmpty() && item.type == InboxType::Report) {
        return "/moderation";
    }
    if (item.post.isEmpty()) {
        return (item.type == InboxType::Message ? "/messages/" : "/members/") + item.actor.handle;
    }
    return "/topics/" + item.post + (item.reply.isEmpty() ? "" : '#' + item.reply);
}

QString pagePathOf(const InboxItem& item) {
    const QString query =
        "?item=" + item.id + (item.reply.isEmpty() ? QString() : "&reply=" + item.reply + '#' + item.reply);
    return pathOf(item).section('#', 0, 0) + query;
}

Push pushFor(const InboxItem& item) {
    return pushSaying(item, contentOf(textOf(item)));
}

Arrivals arrivalsAfter(Reader& reader, qint64 position, int mostPushes) {
    const Listing arrived = unreadAfter(reader, position);
    std::vector<Push> pushes = newestPushes(reader, arrived, mostPushes, contentOf);
    const int count = std::ssize(pushes) < mostPushes ? int(pushes.size()) : countOfItems(reader.db, arrived);
    return {std::move(pushes), count, reader.cache.get(0, {}, [&] { return lastArrival(reader.db); })};
}

qint64 lastArrival(Database& db) {
    return db.number("SELECT max(id) FROM inbox_items");
}

ChosenArrivals ChosenArrivals::after(Reader& reader, qint64 position, const QList<InboxType>& chosen,
                                     int mostPushes) {
    Listing arrived = unreadAfter(reader, position);
    ChosenArrivals arrivals;
    arrivals.position = lastArrival(reader.db);
    if (countOfItems(reader.db, arrived) == 0) {
        return arrivals;
    }
    for (const InboxType type : inboxTypes) {
        Listing ofType = arrived;
        ofType.narrow("type = ?", {nameOf(type)});
        if (!chosen.contains(type)) {
            arrived.narrow("type <> ?", {nameOf(type)});
        } else if (const int count = countOfItems(reader.db, ofType); count > 0) {
            arrivals.count += count;
            arrivals.types << type;
        }
    }
    arrivals.pushes = newestPushes(reader, arrived, mostPushes, [](const QString& markdown) {
        return text::shortened(text::plainText(markdown), popupLength);
    });
    return arrivals;
}

bool isUnread(Reader& reader, const QString& item) {
    return reader.db.exists("SELECT 1 FROM inbox_items WHERE uuid = ? AND deleted = 0 AND is_read = 0",
                            {item});
}

} // namespace belfry
