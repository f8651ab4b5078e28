#pragma once

#include "backend/requests/command.h"
#include "backend/requests/request.h"

namespace belfry::feeds {

struct Feed {
    QString id;
    QString channel;
    QString title;
    QString url;  ///< For the admin alone.
    Reason fault; ///< Of its last fetch.
};
QJsonObject toJson(const std::vector<Feed>& feeds);

/// Has each entry of a feed posted in a channel, which is made if there is none of that name.
struct AddFeed {
    static constexpr auto name = "feed.add";
    static constexpr auto permission = Permission::Admin;

    QString url;                    ///< Of a feed, or of a page that names one.
    std::optional<QString> channel; ///< Left out: a new one, named after the site.
    std::optional<QString> id;
    QString title; ///< Until the feed gives its own.

    void fields(auto& field) {
        field("url", url);
        field("channel", channel);
        field("id", id);
        field.optional("title", title);
    }
    /// The name of the channel that it would use now.
    QString channelName(Database& db) const;
    void prepareForOutbox(Transaction& tx, const Actor& me);
    static QString summary() { return Summary::tr("A new feed"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// Its posts stay.
struct RemoveFeed {
    struct Id {
        static constexpr auto field = "feed";
        QString value;
    };
    struct Url {
        static constexpr auto field = "url";
        QString value;
    };
    static constexpr auto name = "feed.remove";
    static constexpr auto permission = Permission::Admin;

    std::variant<Id, Url> feed;

    void fields(auto& field) { field(feed); }
    static QString summary() { return Summary::tr("Removing a feed"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// In the order in which they were added.
struct ListFeeds {
    static constexpr auto name = "feed.list";

    std::optional<QString> channel;

    void fields(auto& field) { field("channel", channel); }
    std::vector<Feed> run(Reader& reader) const;
};

/// Throws `forbidden`, unless it is the admin or nobody in particular, who must have the folder itself.
void requireFeedKeeper(Database& db, const Actor& me);

} // namespace belfry::feeds
