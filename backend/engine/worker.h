#pragma once

#include "backend/engine/commit_watcher.h"
#include "backend/engine/community.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace belfry {

/// Something for the backend thread to do. It has `write` or `run`, not both.
struct Task {
    std::function<void(Transaction&)> write;
    std::function<void(Community&)> run;
    /// Called once the task is on disk, or has failed.
    std::function<void(std::optional<Failure>)> finish;
};

/// Lives on the backend thread. Does tasks in order, and background work between them.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(DataFolder folder);

    void enqueue(Task task);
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
    void catchUp();
    std::optional<Failure> watched(const std::function<void()>& work);
    void inBackground(const std::function<void()>& work);

    DataFolder m_folder;
    std::optional<Community> m_community;
    std::deque<Task> m_tasks;
    QTimer m_drainTimer{this};
    QTimer m_backgroundTimer{this};
    QTimer m_viewTimer{this};
    QTimer m_idleTimer{this};
    QTimer m_dueTimer{this};
    std::optional<CommitWatcher> m_commitWatcher;
    QString m_lastError;
};

} // namespace belfry
