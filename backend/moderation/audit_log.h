#pragma once

#include "backend/social/staff.h"

namespace belfry {

struct AuditEntry {
    qint64 number = 0;
    QDateTime created;
    QString actor;
    staff::Deed deed;
};

/// For the staff: a hundred entries, the newest first.
struct ListAuditLog {
    static constexpr auto name = "audit.list";
    std::optional<qint64> before;

    void fields(auto& field) { field("before", before); }
    std::vector<AuditEntry> apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
