#pragma once

#include "backend/import/import.h"
#include "models/core/on_thread.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// An import as the window sees it. It has a thread and a connection of its own, so the community goes on
/// working.
class ImportJob : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(Step step READ step NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    Q_PROPERTY(QString report READ report NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    enum Step { Choosing, Reading, Previewing, Loading, Done };
    Q_ENUM(Step)
    enum Format { StackExchange, Slack, Discourse };
    Q_ENUM(Format)

    ImportJob() = default;
    ~ImportJob() override;
    Q_DISABLE_COPY_MOVE(ImportJob)

    Step step() const { return m_step; }
    bool running() const { return m_step != Choosing && m_step != Done; }
    int percent() const { return m_percent; }
    /// What the source holds, and in the end what was added.
    QString report() const { return m_report; }
    QString error() const { return m_error; }

    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }
    Q_INVOKABLE static QString siteOf(const QString& folder);

    void reset(const DataFolder& folder);
    Q_INVOKABLE void read(belfry::ImportJob::Format format, const QString& location, const QString& site,
                          const QString& apiKey);
    Q_INVOKABLE void load();
    /// Back to choosing. What was added stays.
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    using Work =
        std::function<importer::ImportReport(std::unique_ptr<importer::Import>&, const importer::Progress&)>;

    void run(Step step, const Work& work);
    void finish(const Result<QString>& report);

    DataFolder m_folder;
    Step m_step = Choosing;
    int m_percent = 0;
    QString m_report;
    QString m_error;
    std::stop_source m_stop;
    std::optional<OnThread<importer::Import>> m_thread;
};

} // namespace belfry
