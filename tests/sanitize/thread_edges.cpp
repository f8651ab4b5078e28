// The order that threads, pools and semaphores give.
#include "tests/sanitize/edges.h"

#include <QAbstractEventDispatcher>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

namespace belfry::edges {
namespace {

class PoolTask : public QRunnable {
public:
    PoolTask(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        takeOver(this);
        m_work();
    }

    /// The pool deletes a task before it counts as done.
    void operator delete(PoolTask* task, std::destroying_delete_t /*tag*/) {
        const QThreadPool* pool = task->m_pool;
        task->~PoolTask();
        ::operator delete(task);
        handOver(pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

} // namespace

IN_FRONT_OF("_ZN7QThread5startENS_8PriorityE", void, startThread,
            (QThread * thread, QThread::Priority priority)) {
    // Its dispatcher is the last thing that a thread deletes before `wait` returns.
    QObject::connect(thread, &QThread::finished, [thread] {
        QObject::connect(QAbstractEventDispatcher::instance(), &QObject::destroyed,
                         [thread] { handOver(thread); });
    });
    startThreadInQt()(thread, priority);
}

IN_FRONT_OF("_ZN7QThread4waitE14QDeadlineTimer", bool, waitForThread,
            (QThread * thread, QDeadlineTimer deadline)) {
    const bool hasEnded = waitForThreadInQt()(thread, deadline);
    if (hasEnded) {
        takeOver(thread);
    }
    return hasEnded;
}

IN_FRONT_OF("_ZN11QThreadPool5startESt8functionIFvvEEi", void, startTask,
            (QThreadPool * pool, std::function<void()> work, int priority)) {
    auto* task = new PoolTask(pool, std::move(work));
    handOver(task);
    pool->start(task, priority);
}

IN_FRONT_OF("_ZN11QThreadPool11waitForDoneEi", bool, waitForPool, (QThreadPool * pool, int milliseconds)) {
    const bool isDone = waitForPoolInQt()(pool, milliseconds);
    if (isDone) {
        takeOver(pool);
    }
    return isDone;
}

IN_FRONT_OF("_ZN11QThreadPoolD1Ev", void, destroyPool, (QThreadPool * pool)) {
    destroyPoolInQt()(pool);
    takeOver(pool);
}

IN_FRONT_OF("_ZN10QSemaphore7releaseEi", void, releaseSemaphore, (QSemaphore * semaphore, int count)) {
    handOver(semaphore);
    releaseSemaphoreInQt()(semaphore, count);
}

IN_FRONT_OF("_ZN10QSemaphore7acquireEi", void, acquireSemaphore, (QSemaphore * semaphore, int count)) {
    acquireSemaphoreInQt()(semaphore, count);
    takeOver(semaphore);
}

} // namespace belfry::edges
