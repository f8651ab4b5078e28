#include "backend/engine/backend.h"

#include <QMetaMethod>
#include <QPointer>

namespace belfry {

Backend::Backend(const DataFolder& folder, QObject* parent)
    : QObject(parent), m_folder(folder), m_worker(folder, *this) {
    connect(&m_worker, &Worker::changed, this, &Backend::changed);
    connect(&m_worker, &Worker::errorOccurred, this, &Backend::errorOccurred);
    connect(&m_worker, &Worker::foundDamage, this, &Backend::foundDamage);
    m_thread.setObjectName("backend");
    m_worker.moveToThread(&m_thread);
    m_thread.start();
}

Backend::~Backend() {
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_worker.close();
        m_worker.moveToThread(thread());
        m_thread.quit();
    });
    m_thread.wait();
}

void Backend::connectNotify(const QMetaMethod& signal) {
    if (signal == QMetaMethod::fromSignal(&Backend::changed)) {
        m_worker.announceChanges();
    }
}

void Backend::execute(QObject* context, const MemberCommand& given,
                      std::function<void(const Result<CommandResult>&)> done) {
    post(
        {.command = given.command.type().hasApplyAll() ? std::optional(given) : std::nullopt}, &Task::write,
        context, [given](Transaction& tx) { return belfry::execute(tx, given.as, given.command); },
        std::move(done));
}

void Backend::enqueue(Task task, QObject* context, std::function<void(const std::optional<Failure>&)> done) {
    task.finish = [context = QPointer(context),
                   done = std::move(done)](const std::optional<Failure>& failure) {
        if (context) {
            done(failure);
        }
    };
    m_worker.enqueue(std::move(task));
}

} // namespace belfry
