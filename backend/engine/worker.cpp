#include "backend/engine/worker.h"
#include "backend/core/logging.h"

#include <QPointer>

#include <chrono>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Views are promised to be on disk within a second.
constexpr auto viewDelay = 700ms;
constexpr auto commitDelay = 200us;

void writeAll(Transaction& tx, const std::vector<Task>& tasks) {
    std::vector<MemberCommand> commands;
    for (const Task& task : tasks) {
        if (task.command) {
            commands.push_back(*task.command);
        } else {
            executeAll(tx, std::exchange(commands, {}));
            task.write(tx);
        }
    }
    executeAll(tx, commands);
}

} // namespace

Worker::Worker(DataFolder folder, QObject& owner) : m_folder(std::move(folder)), m_owner(owner) {
    for (QTimer* timer : {&m_backgroundTimer, &m_viewTimer, &m_idleTimer, &m_dueTimer}) {
        timer->setSingleShot(true);
    }
    m_viewTimer.setInterval(viewDelay);
    connect(&m_idleTimer, &QTimer::timeout, this, [this] { community().checkpoint(); });
    connect(&m_dueTimer, &QTimer::timeout, this, &Worker::catchUp); // for background work that comes due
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
    const std::scoped_lock guard(m_arrivalsMutex);
    m_arrivals.push_back(std::move(task));
    if (m_arrivals.size() == 1) {
        QMetaObject::invokeMethod(this, &Worker::drain, Qt::QueuedConnection);
    } else if (m_arrivals.size() == m_expectedArrivals) {
        m_arrived.notify_one();
    }
}

void Worker::drain() {
    {
        // Writers who shared a commit tend to come back together, and a moment's wait saves a second one.
        std::unique_lock lock(m_arrivalsMutex);
        m_arrived.wait_for(lock, commitDelay, [this] { return m_arrivals.size() >= m_expectedArrivals; });
        m_tasks.swap(m_arrivals);
        m_expectedArrivals =
            size_t(std::ranges::count_if(m_tasks, [](const Task& task) { return bool(task.write); }));
    }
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
    std::vector<Task> alone;
    Task& task = alone.emplace_back(std::move(m_tasks.front()));
    m_tasks.pop_front();
    task.failure = watched([&] { task.run(community()); });
    finish(std::move(alone));
}

void Worker::writeTogether() {
    const auto end = std::ranges::find_if(m_tasks, [](const Task& task) { return !task.write; });
    std::vector<Task> group(std::move_iterator(m_tasks.begin()), std::move_iterator(end));
    m_tasks.erase(m_tasks.begin(), end);

    // A savepoint copies each page that is written under it, so there are none unless a task is refused.
    std::optional<Failure> fault =
        watched([&] { community().write([&](Transaction& tx) { writeAll(tx, group); }); });
    if (fault && fault->error != Error::Storage && group.size() > 1) {
        fault = watched([&] {
            community().write([&](Transaction& tx) {
                for (Task& task : group) {
                    task.failure = tx.trySavepoint([&] { task.write(tx); });
                }
            });
        });
    }
    for (Task& task : group) {
        task.failure = fault ? fault : task.failure;
    }
    finish(std::move(group));
}

void Worker::finish(std::vector<Task> tasks) {
    QMetaObject::invokeMethod(
        &m_owner,
        [owner = QPointer(&m_owner), tasks = std::move(tasks)] {
            for (const Task& task : tasks) {
                if (owner) { // an earlier one may have ended it
                    task.finish(task.failure);
                }
            }
        },
        Qt::QueuedConnection);
}

void Worker::catchUp() {
    if (!m_community) {
        return;
    }
    inBackground([this] {
        if (const auto changes = m_announcesChanges ? community().takeChanges() : std::nullopt) {
            emit changed(*changes);
        }
    });
    if (community().hasGatheredViews() && !m_viewTimer.isActive()) {
        m_viewTimer.start();
    }
    if (!m_backgroundTimer.isActive()) { // or a steady stream of tasks would keep putting it off
        m_backgroundTimer.start();
    }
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
    for (QTimer* timer : {&m_backgroundTimer, &m_viewTimer, &m_idleTimer, &m_dueTimer}) {
        timer->stop();
    }
    m_commitWatcher.reset();
    m_community.reset();
}

} // namespace belfry
