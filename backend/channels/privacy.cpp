#include "backend/channels/privacy.h"

#include "backend/channels/facts.h"
#include "backend/facts/relation.h"
#include "backend/facts/scope.h"
#include "backend/inbox/notify.h"
#include "backend/members/facts.h"
#include "backend/members/permissions.h"
#include "backend/posts/placement.h"
#include "backend/text/markdown.h"

namespace belfry {

void addToChannel(Transaction& tx, RowId channel, RowId member, const Moment& moment) {
    if (activate(tx, {kinds::channelMembership, member, channel}, moment)) {
        setRelation(tx, {kinds::channelFollow, member, channel}, true);
    }
}

void removeFromChannel(Transaction& tx, RowId channel, RowId member) {
    for (const FactKind* kind : {&kinds::channelFollow, &kinds::channelWatch, &kinds::channelMembership}) {
        deactivate(tx, {*kind, member, channel});
    }
    inbox::withdrawUnreadable(tx, {inbox::itemsOf(), {member}});
}

bool isMakerOf(Database& db, RowId channel, RowId member) {
    return db.exists("SELECT 1 FROM channel_memberships WHERE target = ? AND member = ? AND is_maker = 1",
                     {channel, member});
}

void announcePrivacy(Transaction& tx, RowId channel) {
    if (!tx.isReplica()) {
        tx.insert("moves", {{"channel", channel}, {"scope", 0}});
    }
}

void makePrivate(Transaction& tx, RowId channel, RowId maker, const std::vector<RowId>& members) {
    tx.update("channels", "private = 1, for_newcomers = 0", "id = ?", {channel});
    announcePrivacy(tx, channel);
    // They could read it all along, so what was new to them stays new.
    const auto keep = [&](RowId member) {
        addToChannel(tx, channel, member,
                     {tx.db.number("SELECT position FROM members WHERE id = ?", {member}), tx.now});
    };
    keep(maker);
    std::ranges::for_each(members, keep);
    tx.update("channel_memberships", "is_maker = 1", "target = ? AND member = ?", {channel, maker});
    shutOutsidersOut(tx, channel);
    updateScopesIn(tx, channel);
    withdrawFromOutsiders(tx, {"scope = ?", {channel}});
}

void shutOutsidersOut(Transaction& tx, RowId channel) {
    for (const QString table : {"channel_follows", "channel_watches"}) {
        tx.update(
            table, "deleted = 1",
            "target = ? AND deleted = 0 AND (target IN (SELECT id FROM channels WHERE deleted = 1) OR NOT " +
                holdsChannel(table + ".target", table + ".member") + ')',
            {channel});
    }
}

QStringList outsidersMentioned(Database& db, RowId channel, const QString& body) {
    QStringList handles;
    for (const QString& handle : scopeOfChannel(db, channel) == 0 ? QStringList() : text::mentions(body)) {
        const auto outsider = db.value<QString>(
            "SELECT m.handle FROM members m, channels c WHERE m.id = ? AND c.id = ? AND m.departed + m.removed = 0 AND NOT " +
                holdsChannel("c.id", "m.id"),
            {lookUp(db, Handle{handle}), channel});
        if (outsider && !handles.contains(*outsider)) {
            handles << *outsider;
        }
    }
    return handles;
}

} // namespace belfry
