#pragma once

#include "backend/store/schema.h"

#include <QObject>

namespace belfry {

/// Tells how far a large community's migration has got, whichever thread of this process opens it.
class MigrationProgress : public QObject {
    Q_OBJECT

public:
    static MigrationProgress& instance();
    /// Whether going through all of it takes more than a moment.
    static bool isLarge(Database& db);
    /// Whether `prepareSchema` would take more than a moment.
    static bool isWorthTelling(Database& db);

signals:
    void advanced(int percent);
};

/// Makes a fresh connection durable, and brings its tables and counter triggers up to date. Its progress ends
/// at `lastPercent`.
void prepareSchema(Database& db, qint64 version = schemaVersion, int lastPercent = 100);

} // namespace belfry
