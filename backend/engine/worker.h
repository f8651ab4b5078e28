#pragma once

#include "backend/engine/commit_watcher.h"
#include "backend/engine/community.h"

#include <QPointer>
#include <QTimer>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace belfry {

/// Something for the backend thread to do.
struct Task {
    using Run = std::function<void(Community&)>;
    using Write = std::function<void(Transaction&)>;

    bool writes() const { return !std::holds_alternative<Run>(work); }

    std::variant<Run, Write, MemberCommand> work;
    QPointer<QObject> context;
    /// Called on the thread that gave the task, once that is on disk or has failed, unless `context` is gone.
    std::function<void(const Result<CommandResult>&)> finish;
    Result<CommandResult> outcome = CommandResult(); ///< Only a command fills in the result.
};

/// Lives on the backend thread. Does tasks in order, and background work between them.
class Worker : public QObject {
    Q_OBJECT

public:
    /// `owner` lives on the thread that gives the tasks.
    Worker(DataFolder folder, QObject& owner);

    /// From any thread.
    void enqueue(Task task);
    /// From any thread. Until then nothing works out what has changed.
    void announceChanges() { m_announcesChanges = true; }
    /// Finishes what waits, writes the gathered views and closes the file.
    void close();

signals:
    void changed(const belfry::Changes& changes);
    /// Background work failed. It is tried again after the next task.
    void errorOccurred(const QString& message);
    void foundDamage();

private:
    Community& community();
    void drain();
    void writeTogether(std::span<Task> group);
    void finish(std::span<Task> done);
    void catchUp();
    std::optional<Failure> watched(const std::function<void()>& work);
    void inBackground(const std::function<void()>& work);

    DataFolder m_folder;
    QObject& m_owner;
    std::optional<Community> m_community;
    std::mutex m_arrivalsMutex;
    std::condition_variable m_arrived;
    std::vector<Task> m_arrivals;
    size_t m_expectedArrivals = 0;
    std::atomic<bool> m_announcesChanges = false;
    QTimer m_backgroundTimer{this};
    QTimer m_viewTimer{this};
    QTimer m_idleTimer{this};
    QTimer m_dueTimer{this};
    std::optional<CommitWatcher> m_commitWatcher;
    QString m_lastError;
};

} // namespace belfry
