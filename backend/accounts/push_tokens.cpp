#include "backend/accounts/push_tokens.h"

#include "backend/accounts/secrets.h"
#include "backend/members/permissions.h"

namespace belfry::accounts {

PushToken GetPushToken::apply(Transaction& tx, const Actor& me) const {
    refuseFor(whyNotMember(tx.db, me.id()));
    const auto stored = pushTokenOf(tx.db, me.id());
    if (stored && !renews) {
        return {*stored};
    }
    const QString token = newSecret();
    tx.db.execute("INSERT INTO push_tokens (member, token) VALUES (?, ?) "
                  "ON CONFLICT (member) DO UPDATE SET token = excluded.token",
                  {me.id(), token});
    return {token};
}

std::optional<QString> pushTokenOf(Database& db, RowId member) {
    return db.value<QString>("SELECT token FROM push_tokens WHERE member = ?", {member});
}

std::optional<RowId> ownerOfPushToken(Database& db, const QString& token) {
    return db.value<RowId>("SELECT m.id FROM push_tokens t JOIN members m ON m.id = t.member "
                           "WHERE t.token = ? AND m.deleted = 0 AND m.removed = 0",
                           {token});
}

} // namespace belfry::accounts
