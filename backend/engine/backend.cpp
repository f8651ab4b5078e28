#include "backend/engine/backend.h"

#include <QMetaMethod>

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

void Backend::execute(QObject* context, MemberCommand given,
                      std::function<void(const Result<CommandResult>&)> done) {
    m_worker.enqueue({std::move(given), context, std::move(done)});
}

} // namespace belfry
