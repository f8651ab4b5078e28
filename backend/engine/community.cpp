#include "backend/engine/community.h"

#include "backend/engine/upgrade.h"
#include "backend/facts/runs.h"
#include "backend/inbox/fan_out.h"
#include "backend/posts/views.h"
#include "backend/scheduling/scheduling.h"
#include "backend/search/index.h"
#include "backend/store/schema.h"
#include "backend/store/sqlite_errors.h"
#include "backend/system/files.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {
namespace {

// Milliseconds.
constexpr int briefWaitForLock = 1000;
constexpr int glanceAtLock = 20;
constexpr qint64 retryDelay = 10'000;

QString createdPathOf(const DataFolder& folder) {
    if (folder.postgresql) {
        return folder.path;
    }
    folder.create();
    // SQLite would take an emptied file for a new one. The commit marker is made only once there is a
    // community.
    if (const QFile file(folder.database());
        QFile::exists(folder.commitMarker()) && file.exists() && file.size() == 0) {
        throw damageTo(folder.database());
    }
    folder.prepareForDatabase();
    return folder.path;
}

} // namespace

Community::Community(const DataFolder& folder, Clock clock)
    : m_clock(std::move(clock)),
      m_lock(createdPathOf(folder), backup::FolderLock::Using),
      m_db(openUpgraded(folder)),
      m_commitMarker(folder.commitMarker()) {
    m_announcedSeq = headSeq(m_db);
    if (!folder.postgresql) { // where this fails the folder is read-only, and the first write will say so
        std::ignore = m_commitMarker.open(QFile::Append);
        folder.keepSideFilesPrivate();
    }
}

Reader Community::readerFor(const QString& as) {
    m_cache.moveTo(m_db);
    return {m_db, m_views, m_timelines, m_cache, Actor(m_db, as), QDateTime::fromMSecsSinceEpoch(m_clock())};
}

void Community::write(const std::function<void(Transaction&)>& work) {
    m_cache.forget();
    if (!m_waitsForLocks) {
        m_db.setLockTimeout(std::exchange(m_wasLockedOut, true) ? glanceAtLock : briefWaitForLock);
    }
    Transaction tx(m_db, m_clock());
    m_wasLockedOut = false;
    work(tx);
    if (tx.hasChanges() && m_runLoggedAt != m_db.reconnections() && wasEverServed(m_db)) {
        logRun(tx);
    }
    if (!m_putsOffIndexing) {
        search::catchUp(m_db);
    }
    tx.commit();
    if (tx.hasChanges()) {
        m_runLoggedAt = m_db.reconnections();
        os::touch(m_commitMarker);
    }
}

CommandResult Community::execute(const QString& as, const Command& command) {
    CommandResult outcome;
    write([&](Transaction& tx) { outcome = belfry::execute(tx, as, command); });
    return outcome;
}

std::optional<Changes> Community::takeChanges() {
    return read({}, [&](Reader& /*reader*/) -> std::optional<Changes> {
        const qint64 seq = m_cache.seq();
        Changes changes{.keys = m_views.takeViewed()};
        if (seq != m_announcedSeq) {
            changes += changesSince(m_db, m_announcedSeq);
            m_announcedSeq = seq;
        } else if (changes.keys.isEmpty()) {
            return {};
        }
        return changes;
    });
}

void Community::writeViews() {
    if (hasGatheredViews()) {
        write([&](Transaction& tx) {
            for (const AddViews& views : m_views.commands()) {
                belfry::execute(tx, {}, views);
            }
        });
        m_views.clear();
    }
}

bool Community::catchUpIndex() {
    const bool isBehind = search::isBehind(m_db);
    if (isBehind) {
        write([](Transaction& tx) { search::catchUp(tx.db); });
    }
    return isBehind;
}

bool Community::fanOut() {
    const bool hasJobs = inbox::hasJobs(m_db);
    if (hasJobs) {
        write(inbox::runJobSlice);
    }
    return hasJobs;
}

bool Community::doBackgroundWork() {
    if (fanOut()) {
        return true;
    }
    if (m_nextDue = scheduling::nextDue(m_db); m_nextDue && *m_nextDue <= m_clock()) {
        m_nextDue = m_clock() + retryDelay;
        write(scheduling::postNextDue);
        return true;
    }
    if (!m_putsOffIndexing && catchUpIndex()) {
        return true;
    }
    if (search::isPurgeDue(m_db, m_clock())) {
        write([](Transaction& tx) { search::purgeSlice(tx.db); });
        return true;
    }
    if (!m_timelines.wantsQueues()) {
        return false;
    }
    const QHash<RowId, int> wanted = m_timelines.takeWantedQueues();
    write([&](Transaction& tx) {
        for (const auto& [member, depth] : wanted.asKeyValueRange()) {
            timeline::buildReceiveQueue(tx, member, depth);
        }
    });
    return true;
}

std::chrono::milliseconds Community::timeToNextWork() const {
    using namespace std::chrono_literals;
    // Timers stand still while the computer sleeps, so a long wait is made of short ones.
    return m_nextDue ? std::clamp<std::chrono::milliseconds>(
                           std::chrono::milliseconds(*m_nextDue - m_clock()), 0ms, 1min)
                     : 1h;
}

void Community::checkpoint() {
    if (m_db.engine() == Engine::Sqlite && diskUseOf(m_db).log > 0) {
        m_db.setLockTimeout(0);
        // A log that is only copied would be read again after a crash, and its damage with it.
        failureOf([this] { m_db.execute("PRAGMA wal_checkpoint(TRUNCATE)"); });
        m_db.setLockTimeout(usualLockTimeout);
    }
}

void Community::settle() {
    writeViews();
    while (doBackgroundWork()) {
    }
}

} // namespace belfry
