#include "backend/store/links.h"

namespace belfry {
namespace {

QString tableOf(Link::Kind kind) {
    switch (kind) {
    case Link::PostLike: return "post_likes";
    case Link::ReplyLike: return "reply_likes";
    case Link::Repost: return "reposts";
    case Link::MemberFollow: return "member_follows";
    case Link::ChannelFollow: return "channel_follows";
    case Link::PostFollow: return "post_follows";
    case Link::Block: return "blocks";
    case Link::Bookmark: return "bookmarks";
    case Link::Reminder: return "reminders";
    case Link::PostMute: return "post_mutes";
    case Link::ChannelWatch: return "channel_watches";
    }
    Q_UNREACHABLE();
}

/// Nothing if the link has no row.
std::optional<bool> storedState(Database& db, const Link& link) {
    return db.value<bool>("SELECT 1 - deleted FROM " + tableOf(link.kind) +
                              " WHERE target = ? AND member = ?",
                          {link.target, link.member});
}

} // namespace

bool isOn(Database& db, const Link& link) {
    return storedState(db, link).value_or(false);
}

bool wasEverOn(Database& db, const Link& link) {
    return storedState(db, link).has_value();
}

bool switchOn(Transaction& tx, const Link& link, const Moment& moment) {
    if (!wasEverOn(tx.db, link)) {
        tx.insert(tableOf(link.kind), moment, {{"member", link.member}, {"target", link.target}});
        return true;
    }
    return tx.update(tableOf(link.kind), "deleted = 0, position = ?, created = ?",
                     "target = ? AND member = ? AND deleted = 1",
                     {moment.position, moment.created, link.target, link.member}) > 0;
}

bool switchOff(Transaction& tx, const Link& link) {
    return tx.update(tableOf(link.kind), "deleted = 1", "target = ? AND member = ? AND deleted = 0",
                     {link.target, link.member}) > 0;
}

bool setLink(Transaction& tx, const Link& link, bool on) {
    return on ? switchOn(tx, link, tx.nextMoment()) : switchOff(tx, link);
}

void switchOffAll(Transaction& tx, Link::Kind kind, RowId target) {
    tx.update(tableOf(kind), "deleted = 1", "target = ? AND deleted = 0", {target});
}

} // namespace belfry
