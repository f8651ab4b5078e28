#include "backend/feeds/feeds.h"

#include "backend/channels/channels.h"
#include "backend/facts/cascade.h"
#include "backend/facts/relation.h"
#include "backend/facts/scope.h"
#include "backend/feeds/facts.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

namespace belfry::feeds {

namespace {

constexpr qsizetype longestUrl = 2000;

/// As people paste it: perhaps with no scheme, or with `feed:`.
QUrl checkedFeedUrl(const QString& text) {
    static const QRegularExpression feedScheme("^feed:(//)?", QRegularExpression::CaseInsensitiveOption);
    const QString bare = text.trimmed().remove(feedScheme);
    QUrl url(bare.contains("://") ? bare : "https://" + bare);
    if (text.size() > longestUrl || !url.isValid() || url.host().isEmpty() ||
        (url.scheme() != "http" && url.scheme() != "https")) {
        throw Failure(Error::Invalid, Reason::coded("not_a_web_address", "That is not a web address."));
    }
    url.setFragment({});
    return url;
}

QString siteName(const QUrl& url) {
    return url.host().startsWith("www.") ? url.host().mid(4) : url.host();
}

/// Those that the member can see, as `f`, with their channels as `c` and any addresses as `a`.
const QString visibleFeeds =
    " FROM feeds f JOIN channels c ON c.id = f.channel LEFT JOIN feed_addresses a ON a.feed = f.id WHERE f.deleted + c.deleted = 0 AND " +
    holdsChannel("c.id * c.private");

} // namespace

void requireFeedKeeper(Database& db, const Actor& me) {
    if (me.idOrZero() != 0) {
        requirePermission(db, me, Permission::Admin);
    }
}

QString AddFeed::channelName(Database& db) const {
    return channel ? *channel : freeChannelNameLike(db, siteName(checkedFeedUrl(url)));
}

void AddFeed::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (channel) {
        channel = lastingNameOf(tx.db, me, *channel);
    }
}

CommandResult AddFeed::apply(Transaction& tx, const Actor& me) const {
    const QUrl address = checkedFeedUrl(url);
    const QString spelled = address.toString(QUrl::FullyEncoded);
    const QString wanted = channelName(tx.db);
    const std::optional<RowId> known = lookUp(tx.db, me, ChannelName{wanted});
    if (const auto twin =
            tx.db.value<QString>("SELECT c.name" + visibleFeeds + " AND a.url = ? AND (c.id = ? OR ? = 0)",
                                 {me.id(), spelled, known, channel.has_value()})) {
        throw Failure(Error::Conflict,
                      Reason::coded("feed_added_already", "This feed is in #%1 already.").arg(*twin));
    }
    const QString uuid = claimId(tx.db, id);
    if (tx.db.exists("SELECT 1 FROM feeds WHERE uuid = ?", {uuid})) {
        throw idTaken();
    }
    if (!known) {
        if (!QUuid::fromString(wanted).isNull()) { // a private channel that the admin has left since
            find(tx.db, me, ChannelName{wanted});
        }
        CreateChannel{wanted}.apply(tx, me);
        setRelation(tx, {kinds::channelFollow, me.id(), find(tx.db, me, ChannelName{wanted})}, true);
    }
    const RowId place = find(tx.db, me, ChannelName{wanted});
    refuseFor(whyNotPost(tx.db, me.id(), place));
    const RowId feed =
        tx.insert("feeds", tx.nextMoment(),
                  {{"uuid", uuid},
                   {"channel", place},
                   {"title", fittedLine(title.isEmpty() ? siteName(address) : title, limits::name)}});
    tx.insert("feed_addresses", {{"feed", feed}, {"member", me.id()}, {"url", spelled}});
    staff::logAction(tx, me, {name, nameOfChannel(tx.db, place), {}, scopeOfChannel(tx.db, place)});
    return {uuid};
}

CommandResult RemoveFeed::apply(Transaction& tx, const Actor& me) const {
    const auto* byUrl = std::get_if<Url>(&feed);
    const auto rows = tx.db.all<std::pair<RowId, RowId>>(
        "SELECT f.id, c.id" + visibleFeeds + (byUrl != nullptr ? " AND a.url = ?" : " AND f.uuid = ?"),
        {me.id(), byUrl != nullptr ? checkedFeedUrl(byUrl->value).toString(QUrl::FullyEncoded)
                                   : canonicalId(std::get<Id>(feed).value)},
        [](Row& row, auto& it) { row.into(it.first, it.second); });
    if (rows.empty()) {
        throw Failure(Error::NotFound, Reason::coded("no_such_feed", "There is no such feed."));
    }
    for (const auto& [row, channel] : rows) {
        deleteFacts(tx, kinds::feed, Selection::only(row));
        tx.db.execute("DELETE FROM feed_fetches WHERE feed = ?", {row});
        staff::logAction(tx, me, {name, nameOfChannel(tx.db, channel), {}, scopeOfChannel(tx.db, channel)});
    }
    return {};
}

std::vector<Feed> ListFeeds::run(Reader& reader) const {
    const RowId me = reader.me.idOrZero();
    const bool seesAddresses = me == 0 || roleOf(reader.db, me) == Role::Admin;
    Values values{me};
    if (channel) {
        values.emplace_back(find(reader.db, reader.me, ChannelName{*channel}));
    }
    return reader.db.all<Feed>("SELECT f.uuid, c.name, f.title, a.url, f.message, f.reason" + visibleFeeds +
                                   (channel ? " AND f.channel = ?" : "") + " ORDER BY f.position",
                               values, [&](Row& row, Feed& it) {
                                   QString url;
                                   QString message;
                                   QString reason;
                                   row.into(it.id, it.channel, it.title, url, message, reason);
                                   it.url = seesAddresses ? url : QString();
                                   it.fault = Reason::decode(message, reason);
                               });
}

} // namespace belfry::feeds
