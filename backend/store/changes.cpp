#include "backend/store/changes.h"

#include <array>

namespace belfry {
namespace {

constexpr qint64 mostFactsListed = 2000;

/// A change to a row of `table` shows in the thing that `column` points to.
struct Effect {
    const char* table;
    const char* column;
    const char* shownIn;
    const char* key;
};

constexpr auto effects = std::to_array<Effect>({
    {"posts", "id", "posts", "uuid"},
    {"posts", "author", "members", "handle"},
    {"posts", "channel", "channels", "name"},
    {"post_views", "post", "posts", "uuid"},
    {"replies", "id", "replies", "uuid"},
    {"replies", "post", "posts", "uuid"},
    {"replies", "author", "members", "handle"},
    {"post_likes", "target", "posts", "uuid"},
    {"post_likes", "member", "members", "handle"},
    {"reply_likes", "target", "replies", "uuid"},
    {"reply_likes", "member", "members", "handle"},
    {"reposts", "target", "posts", "uuid"},
    {"post_follows", "target", "posts", "uuid"},
    {"post_mutes", "target", "posts", "uuid"},
    {"bookmarks", "target", "posts", "uuid"},
    {"reminders", "target", "posts", "uuid"},
    {"read_marks", "post", "posts", "uuid"},
    {"channel_watches", "target", "channels", "name"},
    {"member_follows", "target", "members", "handle"},
    {"member_follows", "member", "members", "handle"},
    {"channel_follows", "target", "channels", "name"},
    {"messages", "author", "members", "handle"},
    {"messages", "receiver", "members", "handle"},
    {"inbox_items", "id", "inbox_items", "uuid"},
    {"inbox_items", "post", "posts", "uuid"},
    {"inbox_items", "actor", "members", "handle"},
});

/// Rows that show a part of another: the reply that they answer, the post that they quote, or that they are
/// unsent. A post's inbox items may be thousands, so whoever shows one watches its post.
constexpr std::array echoes{
    "SELECT uuid FROM replies WHERE deleted = 0 "
    "AND reply_to IN (SELECT id FROM replies WHERE seq > ? AND deleted = 1)",
    "SELECT uuid FROM posts WHERE quotes <> '' AND quotes IN (SELECT uuid FROM posts WHERE seq > ?)",
    "SELECT subject FROM outbox WHERE seq > ?"};

QString keysQuery() {
    QStringList parts(echoes.begin(), echoes.end());
    for (const Effect& effect : effects) {
        parts << QString(
                     "SELECT shown.%4 FROM %1 fact JOIN %3 shown ON shown.id = fact.%2 WHERE fact.seq > ?")
                     .arg(effect.table, effect.column, effect.shownIn, effect.key);
    }
    return parts.join(" UNION ALL ");
}

} // namespace

Changes& Changes::operator+=(const Changes& later) {
    keys += later.keys;
    sweeping = sweeping || later.sweeping;
    return *this;
}

qint64 headSeq(Database& db) {
    return db.number("SELECT seq FROM head");
}

void announceSweepingChange(Transaction& tx) {
    tx.update("community", "name = name", "1 = 1", {});
}

Changes changesSince(Database& db, qint64 seq) {
    if (headSeq(db) - seq > mostFactsListed ||
        db.exists(
            "SELECT 1 FROM community WHERE seq > ? UNION ALL SELECT 1 FROM members WHERE seq > ? "
            "UNION ALL SELECT 1 FROM channels WHERE seq > ? "
            "UNION ALL SELECT 1 FROM blocks WHERE seq > ? UNION ALL SELECT 1 FROM muted_words WHERE seq > ?",
            Values(5, seq))) {
        return {.sweeping = true};
    }
    static const QString sql = keysQuery();
    const auto keys = db.column<QString>(sql, Values(effects.size() + echoes.size(), seq));
    return {.keys = {keys.begin(), keys.end()}};
}

} // namespace belfry
