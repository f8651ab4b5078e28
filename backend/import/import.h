#pragma once

#include "backend/engine/community.h"
#include "backend/import/source.h"

#include <QLockFile>

namespace belfry::importer {

/// One import into a data folder, in two steps. It belongs to one thread.
class Import {
public:
    /// Throws if the folder holds a replica, or another import is under way there.
    Import(const DataFolder& folder, Source source);
    /// Keeps what was fetched from the web, unless all of it was loaded.
    ~Import();
    Q_DISABLE_COPY_MOVE(Import)

    /// Reads and checks the whole source, and says what it holds. The community is not touched.
    ImportReport read(Progress progress);
    /// Adds what the community lacks, in short transactions. After a fault, what was committed stays.
    ImportReport load(Community& community, Progress progress);

private:
    QString stagingFile() const;
    void removeStagingFiles(const QString& except = {}) const;

    DataFolder m_folder;
    Source m_source;
    QLockFile m_lock;
    std::unique_ptr<Staging> m_staging;
    Origin m_origin;
    ImportReport m_preview;
    bool m_isLoaded = false;
};

} // namespace belfry::importer
