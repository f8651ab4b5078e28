#include "models/workspace/import_job.h"

namespace belfry {

static_assert(int(importer::Format::Slack) == ImportJob::Slack &&
              int(importer::Format::Discourse) == ImportJob::Discourse);

ImportJob::~ImportJob() {
    m_stop.request_stop();
}

QString ImportJob::siteOf(const QString& folder) {
    return folder.isEmpty() ? QString() : importer::siteOfFolder(folder);
}

void ImportJob::reset(const DataFolder& folder) {
    m_folder = folder;
    m_step = Choosing;
    m_report.clear();
    m_error.clear();
    emit changed();
}

void ImportJob::read(Format format, const QString& location, const QString& site, const QString& apiKey) {
    if (running()) {
        return;
    }
    const importer::Source source{importer::Format(format), location.trimmed(), site, apiKey};
    m_stop = {};
    m_thread.emplace("import");
    run(Reading, [source, folder = m_folder](auto& import, const importer::Progress& progress) {
        import = std::make_unique<importer::Import>(folder, source);
        return import->read(progress);
    });
}

void ImportJob::load() {
    if (m_step == Previewing) {
        run(Loading, [folder = m_folder](auto& import, const importer::Progress& progress) {
            Community community(folder);
            return import->load(community, progress);
        });
    }
}

void ImportJob::cancel() {
    m_stop.request_stop();
    if (m_step == Previewing) {
        m_thread.reset();
        reset(m_folder);
    }
}

void ImportJob::run(Step step, const Work& work) {
    m_step = step;
    m_percent = 0;
    m_error.clear();
    emit changed();
    const auto show = [this](int percent) {
        QMetaObject::invokeMethod(this, [this, percent] {
            m_percent = percent;
            emit changed();
        });
    };
    if (m_thread) {
        m_thread->post([this, work, progress = importer::Progress(show, m_stop.get_token())](auto& import) {
            const Result<QString> report =
                attempt([&] { return work(import, progress).summary().join('\n'); });
            QMetaObject::invokeMethod(this, [this, report] { finish(report); });
        });
    }
}

void ImportJob::finish(const Result<QString>& report) {
    const bool wasLoading = m_step == Loading;
    if (report && (wasLoading || !m_stop.stop_requested())) {
        m_report = *report;
        m_step = wasLoading ? Done : Previewing;
    } else {
        const QString cause = report ? QString() : report.failure().message();
        if (wasLoading) {
            m_error = tr("%1 What was added stays. Import the same again to add the rest.").arg(cause);
        } else if (!m_stop.stop_requested()) {
            m_error = tr("%1 Nothing was imported.").arg(cause);
        }
        m_step = Choosing;
    }
    if (m_step != Previewing) {
        m_thread.reset();
    }
    emit changed();
}

} // namespace belfry
