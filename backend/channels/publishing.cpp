#include "backend/channels/publishing.h"

#include "backend/members/staff.h"

namespace belfry {

QString isPublishedSql(const QString& column) {
    return "EXISTS (SELECT 1 FROM publications o JOIN channels oc ON oc.id = o.channel WHERE o.channel = " +
           column + " AND o.published = 1 AND oc.private + oc.deleted = 0)";
}

bool isPublishedFile(Database& db, const QString& hash) {
    const QString isPublished = " WHERE u.hash = ? AND " + isPublishedSql("p.channel");
    return db.exists("SELECT 1 FROM file_uses u JOIN posts p ON p.uuid = u.subject" + isPublished, {hash}) ||
           db.exists(
               "SELECT 1 FROM file_uses u JOIN replies r ON r.uuid = u.subject JOIN posts p ON p.id = r.post" +
                   isPublished,
               {hash});
}

CommandResult PublishChannel::apply(Transaction& tx, const Actor& me) const {
    const RowId row = find(tx.db, me, channel);
    if (scopeOfChannel(tx.db, row) != 0) {
        throw Failure(Error::Invalid, Reason::coded("private_not_published",
                                                    "A private channel cannot be opened to the world."));
    }
    const auto was = tx.db.value<qint64>("SELECT published FROM publications WHERE channel = ?", {row});
    if ((was.value_or(0) != 0) == on) {
        return {};
    }
    if (was) {
        tx.update("publications", "published = ?", "channel = ?", {on, row});
    } else {
        tx.insert("publications", {{"channel", row}, {"published", on}});
    }
    staff::logAction(tx, me, {name, channel.value, on ? "on" : "off"});
    return {};
}

} // namespace belfry
