#include "models/workspace/import_job.h"

#include "backend/import/stack_exchange.h"

namespace belfry {

QString ImportJob::siteOf(const QString& folder) {
    return folder.isEmpty() ? QString() : importer::siteOfFolder(folder);
}

void ImportJob::cancel() {
    m_cancelled = true;
}

void ImportJob::clear() {
    m_percent = 0;
    m_report.clear();
    m_error.clear();
    emit changed();
}

void ImportJob::start(Backend& backend, const QString& folder, const QString& site) {
    m_cancelled = false;
    m_running = true;
    clear();
    const auto progress = [this](int percent) {
        if (m_cancelled) {
            throw Failure(Error::Invalid, Reason::coded("import_cancelled", "The import was cancelled."));
        }
        QMetaObject::invokeMethod(this, [this, percent] {
            m_percent = percent;
            emit changed();
        });
    };
    backend.write(
        this,
        [=](Transaction& tx) {
            return importer::importStackExchange(tx, {folder, site.trimmed()}, progress).summary().join('\n');
        },
        [this](const Result<QString>& report) {
            m_running = false;
            if (report) {
                m_report = *report;
            } else if (!m_cancelled) {
                m_error = tr("%1 Nothing was imported.").arg(report.failure().message());
            }
            emit changed();
        });
}

} // namespace belfry
