#include "backend/channels/channels.h"
#include "backend/channels/privacy.h"
#include "backend/facts/scope.h"

#include "backend/channels/facts.h"
#include "backend/channels/publishing.h"
#include "backend/core/failure.h"
#include "backend/facts/relation.h"
#include "backend/members/facts.h"
#include "backend/members/permissions.h"
#include "backend/members/text_limits.h"
#include "backend/text/names.h"

namespace belfry {

void requireFreeChannelName(Database& db, const QString& name, RowId own) {
    if (checkedNotBlank(name, limits::channel) != name.simplified()) {
        throw Failure(Error::Invalid, Reason::coded("channel_name_form",
                                                    "A channel's name is one line, with no spare spaces."));
    }
    if (channelNamed(db, name).value_or(own) != own) {
        throw Failure(Error::Conflict, Reason::coded("name_taken", "The name “%1” is taken.").arg(name));
    }
}

void requireDistinctChannelName(Database& db, const Actor& me, const QString& name, RowId own) {
    requireFreeChannelName(db, name, own);
    checkedName(name, limits::channel);
    const auto others = db.all<std::pair<QString, RowId>>(
        "SELECT name, id FROM channels WHERE id <> ? UNION ALL SELECT name, channel FROM former_names WHERE channel <> ?",
        {own, own}, [](Row& row, auto& it) { row.into(it.first, it.second); });
    for (const auto& [other, channel] : others) {
        if (text::lookAlike(name, other)) {
            const bool isKnown = Memberships(db, me.id()).include({.channel = scopeOfChannel(db, channel)});
            throw Failure(
                Error::Conflict,
                isKnown ? Reason::coded("name_looks_alike", "This name looks too much like “%1”.").arg(other)
                        : Reason::coded("name_taken", "The name “%1” is taken.").arg(name));
        }
    }
}

RowId insertChannel(Transaction& tx, const QString& name, const QString& id) {
    requireFreeChannelName(tx.db, name);
    if (tx.db.exists("SELECT 1 FROM channels WHERE uuid = ?", {id})) {
        throw idTaken();
    }
    return tx.insert("channels", tx.nextMoment(),
                     {{"uuid", id}, {"name", name}, {"folded_name", folded(name)}});
}

QString freeChannelNameLike(Database& db, const QString& name) {
    const QString visible = text::visibleName(fittedLine(name, limits::channel)).simplified();
    const QString wanted = visible.isEmpty() ? "channel" : visible;
    QString candidate = wanted;
    for (int number = 2; channelNamed(db, candidate); ++number) {
        const QString tail = QString("-%1").arg(number);
        candidate = fittedLine(wanted, {{}, limits::channel.characters - int(tail.size())}) + tail;
    }
    return candidate;
}

bool hasChannelsToChoose(Database& db, RowId member) {
    const QString followed =
        "SELECT 1 FROM channel_follows WHERE target = c.id AND member = ? AND deleted = 0";
    const QString optional =
        "SELECT 1 FROM channels c WHERE deleted + archived + private + for_newcomers = 0";
    return db.exists(optional, {}) && !db.exists(optional + " AND EXISTS (" + followed + ")", {member});
}

QString defaultChannel(Database& db) {
    return db
        .value<QString>(
            "SELECT name FROM channels WHERE deleted + private + archived + staff_only = 0 AND (for_newcomers = 1 OR folded_name = 'general') "
            "ORDER BY for_newcomers DESC, position LIMIT 1")
        .value_or("");
}

QString nameOfChannel(Database& db, RowId channel) {
    return db.value<QString>("SELECT name FROM channels WHERE id = ?", {channel}).value_or("");
}

void keepFormerName(Transaction& tx, RowId channel) {
    const QString name = nameOfChannel(tx.db, channel);
    if (!tx.db.exists("SELECT 1 FROM former_names WHERE folded_name = ?", {folded(name)})) {
        tx.insert("former_names", {{"name", name}, {"folded_name", folded(name)}, {"channel", channel}});
    }
}

CommandResult CreateChannel::apply(Transaction& tx, const Actor& me) const {
    me.require();
    requireDistinctChannelName(tx.db, me, channel);
    const RowId row = insertChannel(tx, channel, uuid ? canonicalId(*uuid) : newId());
    if (isPrivate) {
        tx.update("channels", "private = 1", "id = ?", {row});
        addToChannel(tx, row, me.id(), tx.nextMoment());
        tx.update("channel_memberships", "is_maker = 1", "target = ?", {row});
    }
    return {};
}

Channel GetChannel::run(Reader& reader) const {
    return ListChannels::item(reader, {nameOfChannel(reader.db, find(reader.db, reader.me, channel))});
}

Channel ListChannels::item(Reader& reader, const Entry& entry) {
    static const QString sql = R"(
        SELECT c.id, name, posts, followers, description, archived, staff_only, for_newcomers, private, members,
            (SELECT 1 - deleted FROM channel_follows WHERE target = c.id AND member = ?),
            (SELECT 1 - deleted FROM channel_watches WHERE target = c.id AND member = ?),
            m.is_maker, CASE private WHEN 1 THEN (SELECT restored FROM community) END,
               )" + isPublishedSql("c.id") +
                               R"(
        FROM channels c LEFT JOIN channel_memberships m ON private = 1 AND m.target = c.id AND m.member = ?
        WHERE folded_name = ?)";
    const RowId me = reader.me.idOrZero();
    RowId id = 0;
    bool wasRestored = false;
    Channel it;
    reader.db.each(sql, {me, me, me, folded(entry.key)}, [&](Row& row) {
        row.into(id, it.name, it.posts, it.followers, it.description, it.archived, it.staffOnly,
                 it.forNewcomers, it.isPrivate, it.members, it.followedByMe, it.watchedByMe, it.madeByMe,
                 wasRestored, it.isPublished);
    });
    it.unconfirmed = wasRestored && !whyNotWriteIn(reader.db, me, {.channel = id}).isEmpty();
    if (it.archived || it.staffOnly || it.unconfirmed) {
        it.closedToMe = whyNotPost(reader.db, me, id).translated();
    }
    return it;
}

Page ListChannels::run(Reader& reader) const {
    Listing listing{
        .key = "name",
        .from =
            "(SELECT id, name, posts, position, deleted FROM channels WHERE private = 0 UNION ALL "
            "SELECT c.id, name, posts, c.position, c.deleted FROM channel_memberships m CROSS JOIN channels c "
            "WHERE m.member = ? AND m.deleted = 0 AND c.id = m.target AND private = 1) AS known",
        .condition = "deleted = 0",
        .values = {reader.me.idOrZero()},
        .rank = "posts",
        .row = "position"};
    if (followedOnly) {
        listing.narrow("id IN (SELECT target FROM channel_follows WHERE member = ? AND deleted = 0)",
                       {reader.me.id()});
        listing.rank = "position";
        listing.order = Order::Ascending;
    }
    return listing.fetch(reader.db, paging);
}

CommandResult SetWatch::apply(Transaction& tx, const Actor& me) const {
    setRelation(tx, {kinds::channelWatch, me.id(), find(tx.db, me, channel)}, on);
    return {};
}

} // namespace belfry
