#include "backend/import/progress.h"

#include <QSemaphore>

namespace belfry::importer {

void Progress::set(qint64 done, qint64 total) {
    requireWanted();
    if (const int percent = done >= total ? 100 : int(done * 100 / total); percent > m_shown && m_show) {
        m_shown = percent;
        m_show(percent);
    }
}

void Progress::pause(std::chrono::milliseconds time) const {
    QSemaphore stopped;
    const std::stop_callback onStop(m_stop, [&stopped] { stopped.release(); });
    stopped.tryAcquire(1, int(time.count()));
    requireWanted();
}

void Progress::requireWanted() const {
    if (m_stop.stop_requested()) {
        throw Failure(Error::Invalid, Reason::coded("import_cancelled", "The import was cancelled."));
    }
}

} // namespace belfry::importer
