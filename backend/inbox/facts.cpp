#include "backend/inbox/facts.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/inbox/inbox_type.h"

namespace belfry {

namespace {

constexpr auto trueUnreadCounts =
    "SELECT member, type, count(*) AS unread FROM inbox_items WHERE deleted = 0 AND is_read = 0 GROUP BY member, type";

qint64 driftedUnreadCounts(Database& db) {
    return db.number(QString("SELECT count(*) FROM (SELECT 1 FROM (%1 UNION ALL "
                             "SELECT member, type, -unread FROM unread_counts) AS both_sides "
                             "GROUP BY member, type HAVING sum(unread) <> 0) AS wrong")
                         .arg(trueUnreadCounts));
}

void clearUnreadCounts(Transaction& tx) {
    tx.db.execute("DELETE FROM unread_counts");
}

void rebuildUnreadCounts(Transaction& tx) {
    clearUnreadCounts(tx);
    tx.db.execute(QString("INSERT INTO unread_counts ") + trueUnreadCounts);
}

bool hasKnownType(const QJsonObject& item) {
    return !failureOf([&] { inboxTypeNamed(item["type"].toString()); });
}

} // namespace

namespace kinds {

using namespace fields;

const FactKind inboxItem{
    .name = "inbox_item",
    .table = "inbox_items",
    .fields = revivable({{"uuid", FactField::Id, FactField::Key},
                         reference("member", "member"),
                         {.name = "type", .type = FactField::Text, .example = "reply"},
                         reference("actor", "member"),
                         optionalReference("post", "post"),
                         optionalReference("reply", "reply"),
                         optionalReference("message", "message"),
                         settable("is_read", FactField::Flag, "read_stamp")}),
    .audience = {"member"},
    .owner = "member",
    // Someone who leaves because of what they reported still wants it dealt with.
    .goesWithMember = "actor = ? AND type <> 'report'",
    .parents = {"post", "reply", "message"},
    .goesWithText = true,
    .windowKey = "uuid",
    .showsIn = {"actor"},
    .since = 12,
    .isMadeByServer = true,
    .isUnderstood = hasKnownType,
};

} // namespace kinds

namespace inbox {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::inboxItem});
    registry.derived.push_back({.tables = {"unread_counts"},
                                .drift = driftedUnreadCounts,
                                .rebuild = rebuildUnreadCounts,
                                .clear = clearUnreadCounts});
}

} // namespace inbox

} // namespace belfry
