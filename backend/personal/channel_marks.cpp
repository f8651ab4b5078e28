#include "backend/personal/channel_marks.h"

namespace belfry {

namespace {

/// It begins where they joined the community, or were added to the private channel.
qint64 channelMarkOf(Database& db, RowId member, RowId channel) {
    return db.number("SELECT max(position) FROM (SELECT position FROM members WHERE id = ? "
                     "UNION ALL SELECT position FROM channel_memberships WHERE target = ? AND member = ? "
                     "UNION ALL SELECT seen FROM channel_marks WHERE channel = ? AND member = ?) AS marks",
                     {member, channel, member, channel, member});
}

/// The position of the newest text by others in the channel's unread threads, one for each. The member's own
/// are left out: on a replica their places may not be final.
std::vector<qint64> newsIn(Database& db, RowId member, RowId channel) {
    const qint64 mark = channelMarkOf(db, member, channel);
    return db.column<qint64>(R"(
        SELECT newest FROM (
            SELECT coalesce((SELECT position FROM replies WHERE post = p.id AND deleted = 0 AND imported = 0 AND author <> ?
                             ORDER BY position DESC LIMIT 1),
                            CASE WHEN p.author <> ? AND p.imported + p.emptied = 0 THEN p.position END) AS newest,
                (SELECT seen FROM read_marks WHERE post = p.id AND member = ?) AS seen,
                (SELECT 1 - deleted FROM post_mutes WHERE target = p.id AND member = ?) AS muted
            FROM posts p WHERE channel = ? AND deleted = 0 AND active > ? ORDER BY active DESC LIMIT ?) AS threads
        WHERE newest > ? AND newest > coalesce(seen, 0) AND coalesce(muted, 0) = 0)",
                             {member, member, member, member, channel, mark, mostUnreadThreads, mark});
}

qint64 newestUnreadIn(Database& db, RowId member, RowId channel) {
    const std::vector<qint64> news = newsIn(db, member, channel);
    return news.empty() ? 0 : std::ranges::max(news);
}

} // namespace

int unreadThreadsIn(Database& db, RowId member, RowId channel) {
    return int(newsIn(db, member, channel).size());
}

void ReadChannel::prepareForOutbox(Transaction& tx, const Actor& me) {
    upTo = upTo.value_or(newestUnreadIn(tx.db, me.id(), find(tx.db, me, channel)));
    channel.value = lastingNameOf(tx.db, me, channel.value);
}

CommandResult ReadChannel::apply(Transaction& tx, const Actor& me) const {
    const RowId row = find(tx.db, me, channel);
    const qint64 newest =
        tx.db.number("SELECT max(active) FROM posts WHERE channel = ? AND deleted = 0", {row});
    const qint64 seen = upTo ? std::min(*upTo, newest) : newestUnreadIn(tx.db, me.id(), row);
    if (seen > channelMarkOf(tx.db, me.id(), row) &&
        tx.update("channel_marks", "seen = ?", "channel = ? AND member = ?", {seen, row, me.id()}) == 0) {
        tx.insert("channel_marks", {{"member", me.id()}, {"channel", row}, {"seen", seen}});
    }
    return {};
}

} // namespace belfry
