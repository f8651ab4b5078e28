#include "backend/community/doorbell.h"

#include "backend/store/postgresql/listener.h"

#include <QFileSystemWatcher>

namespace belfry {

Doorbell::Doorbell(const DataFolder& folder) {
    if (folder.postgresql) {
        m_source = std::make_unique<postgresql::Listener>(folder.postgresql->text, [this] { emit rang(); });
        return;
    }
    auto watcher = std::make_unique<QFileSystemWatcher>(QStringList{folder.doorbell()});
    connect(watcher.get(), &QFileSystemWatcher::fileChanged, this, &Doorbell::rang);
    m_source = std::move(watcher);
}

} // namespace belfry
