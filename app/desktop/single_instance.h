#pragma once

#include "backend/community/data_folder.h"

#include <QLocalServer>
#include <QLockFile>

namespace belfry {

/// Keeps to one window for each data folder.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const DataFolder& folder);

    /// Returns false if another process has the folder open.
    bool claim();
    /// Asks that process to come up, as `handle` if one is given. Returns whether it was reached.
    bool summonFirst(const QString& handle) const;

signals:
    void summoned(const QString& handle);

private:
    QString m_address;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace belfry
