#pragma once

#include "backend/community/data_folder.h"

#include <QFileSystemWatcher>

namespace belfry {

/// Rings after any process has committed a change to the community, which must have been opened already.
class Doorbell : public QObject {
    Q_OBJECT

public:
    explicit Doorbell(const DataFolder& folder) : m_watcher({folder.doorbell()}) {
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Doorbell::rang);
    }

signals:
    void rang();

private:
    QFileSystemWatcher m_watcher;
};

} // namespace belfry
