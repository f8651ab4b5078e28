#pragma once

#include "backend/engine/commit_watcher.h"
#include "backend/engine/community.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace belfry {

/// Something for the backend thread to do. It has `write` or `run`, not both.
struct Task {
    std::function<void(Transaction&)> write;
    std::function<void(Community&)> run;
    /// What `write` does, if that is one command which can share statements with others.
    std::optional<MemberCommand> command;
    /// Called on the thread that gave the task, once that is on disk or has failed.
    std::function<void(const std::optional<Failure>&)> finish;
    std::optional<Failure> failure;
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
    void runNext();
    void writeTogether();
    void finish(std::vector<Task> tasks);
    void catchUp();
    std::optional<Failure> watched(const std::function<void()>& work);
    void inBackground(const std::function<void()>& work);

    DataFolder m_folder;
    QObject& m_owner;
    std::optional<Community> m_community;
    std::mutex m_arrivalsMutex;
    std::condition_variable m_arrived;
    std::deque<Task> m_arrivals;
    size_t m_expectedArrivals = 0;
    std::atomic<bool> m_announcesChanges = false;
    std::deque<Task> m_tasks;
    QTimer m_backgroundTimer{this};
    QTimer m_viewTimer{this};
    QTimer m_idleTimer{this};
    QTimer m_dueTimer{this};
    std::optional<CommitWatcher> m_commitWatcher;
    QString m_lastError;
};

} // namespace belfry
