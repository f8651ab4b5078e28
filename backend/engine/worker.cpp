#include "backend/engine/worker.h"
#include "backend/core/logging.h"

#include <chrono>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Views are promised to be on disk within a second.
constexpr auto viewDelay = 700ms;
constexpr auto commitDelay = 200us;

void writeOne(Transaction& tx, Task& task) {
    if (const auto* given = std::get_if<MemberCommand>(&task.work)) {
        task.outcome = execute(tx, given->as, given->command);
    } else {
        std::get<Task::Write>(task.work)(tx);
    }
}

void writeAll(Transaction& tx, std::span<Task> tasks) {
    std::vector<MemberCommand> commands;
    for (Task& task : tasks) {
        const auto* given = std::get_if<MemberCommand>(&task.work);
        if (given != nullptr && given->command.type().hasApplyAll()) {
            commands.push_back(*given);
        } else {
            executeAll(tx, std::exchange(commands, {}));
            writeOne(tx, task);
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
    std::vector<Task> tasks;
    {
        // Writers who shared a commit tend to come back together, and a moment's wait saves a second one.
        std::unique_lock lock(m_arrivalsMutex);
        m_arrived.wait_for(lock, commitDelay, [this] { return m_arrivals.size() >= m_expectedArrivals; });
        tasks.swap(m_arrivals);
        m_expectedArrivals = size_t(std::ranges::count_if(tasks, &Task::writes));
    }
    for (auto next = tasks.begin(); next != tasks.end();) {
        const auto end =
            next->writes() ? std::ranges::find_if_not(next, tasks.end(), &Task::writes) : next + 1;
        if (next->writes()) {
            writeTogether({next, end});
        } else if (const auto failure = watched([&] { std::get<Task::Run>(next->work)(community()); })) {
            next->outcome = *failure;
        }
        finish({std::exchange(next, end), end});
    }
    catchUp();
}

void Worker::writeTogether(std::span<Task> group) {
    // A savepoint copies each page that is written under it, so there are none unless a task is refused.
    std::optional<Failure> fault =
        watched([&] { community().write([&](Transaction& tx) { writeAll(tx, group); }); });
    if (fault && fault->error != Error::Storage && group.size() > 1) {
        fault = watched([&] {
            community().write([&](Transaction& tx) {
                for (Task& task : group) {
                    if (const auto refusal = tx.trySavepoint([&] { writeOne(tx, task); })) {
                        task.outcome = *refusal;
                    }
                }
            });
        });
    }
    if (fault) {
        for (Task& task : group) {
            task.outcome = *fault;
        }
    }
}

void Worker::finish(std::span<Task> done) {
    QMetaObject::invokeMethod(
        &m_owner,
        [owner = QPointer(&m_owner),
         tasks = std::vector(std::move_iterator(done.begin()), std::move_iterator(done.end()))] {
            for (const Task& task : tasks) {
                if (owner && task.context) { // an earlier one may have ended either
                    task.finish(task.outcome);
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
