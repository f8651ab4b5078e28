#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace belfry {

/// A pool of one thread, which ends when it has been idle for a while.
inline QThreadPool* newSerialPool() {
    auto* pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(1);
    return pool;
}

/// Runs `work` on the pool, and gives its result to `done` on the GUI thread, unless `context` is gone by
/// then.
template <typename Work, typename Done>
void inBackground(QThreadPool& pool, QObject* context, const Work& work, const Done& done) {
    pool.start([&pool, guard = QPointer(context), work, done] {
        QMetaObject::invokeMethod(&pool, [guard, done, result = work()] {
            if (guard) {
                done(result);
            }
        });
    });
}

} // namespace belfry
