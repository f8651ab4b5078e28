#include "backend/moderation/audit_log.h"

namespace belfry {

std::vector<AuditEntry> ListAuditLog::apply(Transaction& tx, const Actor& me) const {
    staff::require(tx.db, me);
    return tx.db.all<AuditEntry>(
        "SELECT l.id, l.created, m.handle, l.deed, l.subject, l.detail FROM audit_log l "
        "LEFT JOIN members m ON m.id = l.actor WHERE l.id < ? ORDER BY l.id DESC LIMIT 100",
        {before.value_or(std::numeric_limits<qint64>::max())}, [](Row& row, AuditEntry& it) {
            row.into(it.number, it.created, it.actor, it.deed.name, it.deed.subject, it.deed.detail);
        });
}

} // namespace belfry
