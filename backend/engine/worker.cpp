#include "backend/engine/worker.h"
#include "backend/core/logging.h"

#include <chrono>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Views are promised to be on disk within a second.
constexpr auto viewDelay = 700ms;

} // namespace

Worker::Worker(DataFolder folder) : m_folder(std::move(folder)) {
    for (QTimer* timer : {&m_drainTimer, &m_backgroundTimer, &m_viewTimer, &m_idleTimer, &m_dueTimer}) {
        timer->setSingleShot(true);
    }
    m_viewTimer.setInterval(viewDelay);
    connect(&m_idleTimer, &QTimer::timeout, this, [this] { community().checkpoint(); });
    connect(&m_dueTimer, &QTimer::timeout, this, &Worker::catchUp); // for background work that comes due
    connect(&m_drainTimer, &QTimer::timeout, this, &Worker::drain);
    connect(&m_viewTimer, &QTimer::timeout, this, [this] {
        inBackground([this] {
            community().writeViews();
            m_lastError.clear();
        });
    });
    connect(&m_backgroundTimer, &QTimer::timeout, this, [this] {
        inBackground([this] {
            if (community().doBackgroundWork()) {
                m_lastError.clear();
                catchUp();
            }
        });
        if (m_community) {
            m_dueTimer.start(m_community->timeToNextWork());
        }
    });
}

Community& Worker::community() {
    if (m_community) {
        return *m_community;
    }
    Community& opened = m_community.emplace(m_folder);
    connect(&m_commitWatcher.emplace(m_folder), &CommitWatcher::committed, this, &Worker::catchUp);
    return opened;
}

void Worker::enqueue(Task task) {
    m_tasks.push_back(std::move(task));
    m_drainTimer.start(); // by then, the tasks that were sent meanwhile have joined the queue
}

void Worker::drain() {
    while (!m_tasks.empty()) {
        if (m_tasks.front().write) {
            writeTogether();
        } else {
            runNext();
        }
    }
    catchUp();
}

void Worker::runNext() {
    const Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    task.finish(watched([&] { task.run(community()); }));
}

void Worker::writeTogether() {
    const auto end = std::ranges::find_if(m_tasks, [](const Task& task) { return !task.write; });
    const std::vector<Task> group(std::move_iterator(m_tasks.begin()), std::move_iterator(end));
    m_tasks.erase(m_tasks.begin(), end);

    // A savepoint copies each page that is written under it, so there are none unless a task is refused.
    std::vector<std::optional<Failure>> refusals(group.size());
    std::optional<Failure> fault = watched([&] {
        community().write([&](Transaction& tx) {
            for (const Task& task : group) {
                task.write(tx);
            }
        });
    });
    if (fault && fault->error != Error::Storage && group.size() > 1) {
        fault = watched([&] {
            community().write([&](Transaction& tx) {
                for (size_t index = 0; index < group.size(); ++index) {
                    refusals[index] = tx.trySavepoint([&] { group[index].write(tx); });
                }
            });
        });
    }
    for (size_t index = 0; index < group.size(); ++index) {
        group[index].finish(fault ? fault : refusals[index]);
    }
}

void Worker::catchUp() {
    if (!m_community) {
        return;
    }
    inBackground([this] {
        if (const auto changes = community().takeChanges()) {
            emit changed(*changes);
        }
    });
    if (community().hasGatheredViews() && !m_viewTimer.isActive()) {
        m_viewTimer.start();
    }
    m_backgroundTimer.start();
    m_idleTimer.start(Community::idleTime);
}

std::optional<Failure> Worker::watched(const std::function<void()>& work) {
    std::optional<Failure> failure = failureOf(work);
    if (failure) {
        qCDebug(engineLog) << "A task failed:" << errorName(failure->error) << failure->reason.code();
    }
    if (failure && failure->isDamage) {
        emit foundDamage();
    }
    return failure;
}

void Worker::inBackground(const std::function<void()>& work) {
    // The same error is reported once until background work succeeds: on a full disk, every retry meets it.
    if (const auto failure = watched(work); failure && failure->message() != m_lastError) {
        m_lastError = failure->message();
        emit errorOccurred(failure->message());
    }
}

void Worker::close() {
    drain();
    if (m_community) {
        inBackground([this] { community().writeViews(); });
    }
    for (QTimer* timer : {&m_drainTimer, &m_backgroundTimer, &m_viewTimer, &m_idleTimer, &m_dueTimer}) {
        timer->stop();
    }
    m_commitWatcher.reset();
    m_community.reset();
}

} // namespace belfry
