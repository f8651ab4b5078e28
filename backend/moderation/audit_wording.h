#pragma once

#include "backend/members/staff.h"

#include <QCoreApplication>

namespace belfry {

/// An entry of the audit log as a sentence, in this program's language.
struct AuditWording {
    Q_DECLARE_TR_FUNCTIONS(belfry::AuditWording)

public:
    /// `actor` is a handle, or empty for what was done in the served folder.
    static QString of(const QString& actor, const staff::AuditAction& action);
};

} // namespace belfry
