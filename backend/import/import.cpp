#include "backend/import/import.h"

#include "backend/import/loader.h"
#include "backend/members/settings.h"
#include "backend/members/text_limits.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>

#include <deque>

namespace belfry::importer {

using namespace std::chrono_literals;

namespace {

/// How long others wait for the community, less the time to index and commit.
constexpr auto sliceTime = 150ms;
/// In which whoever waits takes their turn.
constexpr auto timeBetweenSlices = 4ms;
constexpr size_t mostRecordsInBatch = 4000;
constexpr qsizetype mostCharactersInBatch = 4'000'000;
/// What was fetched longer ago may have been deleted or hidden since.
constexpr int daysToResume = 2;

qsizetype charactersIn(const Staging::Record& record) {
    const auto* text = std::get_if<Text>(&record);
    return text != nullptr ? text->body.size() : 0;
}

Origin readSource(const Source& source, Staging& staging, Progress& progress) {
    switch (source.format) {
    case Format::StackExchange: return readStackExchange(source, staging, progress);
    case Format::Slack: return readSlack(source, staging, progress);
    case Format::Discourse:
        return (source.isOnTheWeb() ? readDiscourseSite : readDiscourseFolder)(source, staging, progress);
    }
    Q_UNREACHABLE();
}

} // namespace

Import::Import(const DataFolder& folder, Source source)
    : m_folder(folder), m_source(std::move(source)), m_lock(folder.path + "/import.lock") {
    if (folder.holdsCommunity()) {
        Community(folder).write(
            [](Transaction& tx) { tx.requireNotReplica(Reason::coded("importing", "Importing")); });
    }
    folder.create();
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError) {
        throw Failure(Error::Conflict,
                      Reason::coded("import_under_way", "Another import into this community is under way."));
    }
}

Import::~Import() {
    m_staging.reset();
    removeStagingFiles(m_source.isOnTheWeb() && !m_isLoaded ? stagingFile() : QString());
}

QString Import::stagingFile() const {
    const QByteArray whose =
        QStringList{BELFRY_VERSION, m_source.location, m_source.apiKey, m_source.apiUser}.join('\n').toUtf8();
    return m_folder.path + "/import-" +
           QCryptographicHash::hash(whose, QCryptographicHash::Sha256).first(8).toHex() + ".sqlite";
}

void Import::removeStagingFiles(const QString& except) const {
    const QFileInfo kept(except);
    const bool keeps =
        kept.exists() && kept.lastModified().daysTo(QDateTime::currentDateTime()) <= daysToResume;
    for (const QFileInfo& file : QDir(m_folder.path).entryInfoList({"import-*.sqlite*"}, QDir::Files)) {
        if (!keeps || !file.fileName().startsWith(kept.fileName())) {
            QFile::remove(file.filePath());
        }
    }
}

ImportReport Import::read(Progress progress) {
    removeStagingFiles(m_source.isOnTheWeb() ? stagingFile() : QString());
    makePrivate(stagingFile());
    m_staging = std::make_unique<Staging>(stagingFile());
    m_origin = readSource(m_source, *m_staging, progress);
    m_preview = m_staging->finish();
    m_preview.site = m_origin.name;
    m_preview.notes = m_origin.notes;
    m_preview.isPreview = true;
    progress.set(1, 1);
    return m_preview;
}

ImportReport Import::load(Community& community, Progress progress) {
    ImportReport report{.site = m_origin.name, .leftOut = m_preview.leftOut, .notes = m_preview.notes};
    QUuid idNamespace;
    community.write([&](Transaction& tx) {
        idNamespace = m_origin.idNamespace(tx.db);
        if (!tx.db.exists("SELECT 1 FROM members")) {
            nameCommunity(tx, fittedLine(QString(m_origin.name).remove(".stackexchange.com"), limits::name));
        }
        tx.db.setPageCache(PageCache::Large);
    });

    Loader loader(*m_staging, idNamespace, report);
    const qint64 total = m_staging->size();
    qint64 done = 0;
    std::deque<Staging::Record> batch;
    qsizetype characters = 0;
    const auto writeSlice = [&] {
        progress.set(done, total);
        community.write([&](Transaction& tx) {
            for (const QDeadlineTimer slice(sliceTime); !batch.empty() && !slice.hasExpired();
                 batch.pop_front(), ++done) {
                loader.load(tx, batch.front());
                characters -= charactersIn(batch.front());
            }
            loader.finishSlice(tx);
        });
        progress.pause(timeBetweenSlices);
    };
    m_staging->replay([&](const Staging::Record& record) {
        batch.push_back(record);
        characters += charactersIn(record);
        if (batch.size() >= mostRecordsInBatch || characters >= mostCharactersInBatch) {
            writeSlice();
        }
    });
    while (!batch.empty()) {
        writeSlice();
    }
    m_isLoaded = true;
    progress.set(1, 1);
    return report;
}

} // namespace belfry::importer
