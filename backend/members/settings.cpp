#include "backend/members/settings.h"

#include "backend/core/failure.h"
#include "backend/members/members.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

QString communityName(Database& db) {
    return db.value<QString>("SELECT name FROM community").value_or("");
}

void nameCommunity(Transaction& tx, const QString& name) {
    tx.update("community", "name = ?", "1 = 1",
              {checkedNotBlank(checkedName(name, limits::name), limits::name)});
}

CommandResult SetSettings::apply(Transaction& tx, const Actor& me) const {
    if (!communityName && !starFollowers) {
        throw Failure(Error::Invalid, Reason::coded("no_setting_given", "Give “name” or “star_followers”."));
    }
    if (communityName) {
        nameCommunity(tx, *communityName);
    }
    if (starFollowers) {
        if (*starFollowers < 1) {
            throw Failure(Error::Invalid,
                          Reason::coded("star_followers_range", "“star_followers” is at least 1."));
        }
        tx.update("community", "star_followers = ?", "1 = 1", {*starFollowers});
        timeline::dropAllReceiveQueues(tx);
    }
    staff::logAction(tx, me, {name, communityName.value_or(QString())});
    return {};
}

Settings GetSettings::run(Reader& reader) {
    Settings settings;
    reader.db.each("SELECT uuid, name, star_followers, is_sample FROM community", {}, [&](Row& row) {
        row.into(settings.id, settings.name, settings.starFollowers, settings.isSample);
    });
    return settings;
}

} // namespace belfry
