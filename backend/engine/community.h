#pragma once

#include "backend/backup/folder_lock.h"
#include "backend/core/failure.h"
#include "backend/engine/data_folder.h"
#include "backend/facts/changes.h"
#include "backend/outbox/outbox.h"
#include "backend/posts/views.h"
#include "backend/timeline/timelines.h"

#include <QFile>
#include <QScopeGuard>

namespace belfry {

/// One open community: its database, and what this process keeps of it in memory. It belongs to one thread.
class Community {
public:
    using Clock = std::function<qint64()>; ///< Milliseconds since 1970.

    /// Makes a community where the folder holds none.
    explicit Community(const DataFolder& folder, Clock clock = QDateTime::currentMSecsSinceEpoch);

    qint64 now() const { return m_clock(); }

    /// Runs `work` in one transaction. When this returns, what it wrote is on disk.
    void write(const std::function<void(Transaction&)>& work);
    CommandResult execute(const QString& as, const Command& command);

    /// Runs `work` on one snapshot.
    template <typename Work>
    auto read(const QString& as, const Work& work) {
        m_db.begin(Access::Read);
        const auto end = qScopeGuard([this] { m_db.abandon(); });
        Reader reader = readerFor(as);
        return work(reader);
    }

    template <typename Question>
    auto ask(const QString& as, const Question& query) {
        return read(as, [&](Reader& reader) { return query.run(reader); });
    }

    /// What has changed since the last call, whichever process changed it.
    std::optional<Changes> takeChanges();

    bool hasGatheredViews() const { return !m_views.isEmpty(); }
    void writeViews();

    /// From now on its writes and background work leave the search index behind, so that no commit waits for
    /// it.
    void putOffIndexing() { m_putsOffIndexing = true; }
    /// From now on a write waits only briefly for another process's, and hardly at all while that goes on.
    void stopWaitingForLocks() { m_waitsForLocks = false; }
    /// Takes in what any process has left out of the search index. Returns false if there was nothing.
    bool catchUpIndex();

    /// Does one slice of the oldest fan-out job. Returns false if there was none.
    bool fanOut();
    /// Does one short piece of background work. Returns false if there was none.
    bool doBackgroundWork();
    /// When to call that again although nothing has changed, as far as its last call could tell.
    std::chrono::milliseconds timeToNextWork() const;

    /// Moves what is in SQLite's log into the main file, unless others are using it. Call it after `idleTime`
    /// without a write, so that losing the log loses next to nothing.
    void checkpoint();
    static constexpr std::chrono::seconds idleTime{1};
    /// Writes the gathered views and finishes all background work.
    void settle();

private:
    Reader readerFor(const QString& as);

    Clock m_clock;
    backup::FolderLock m_lock;
    Database m_db;
    QFile m_commitMarker;
    ViewBuffer m_views;
    Timelines m_timelines;
    QueryCache m_cache;
    qint64 m_announcedSeq = 0;
    std::optional<qint64> m_nextDue; ///< Of the scheduled posts.
    bool m_putsOffIndexing = false;
    bool m_waitsForLocks = true;
    bool m_wasLockedOut = false;
    /// A database that comes back may have been restored, so each connection logs a run of its own.
    std::optional<int> m_runLoggedAt;
};

} // namespace belfry
