#include "models/files/file_saver.h"

#include "backend/files/disk.h"
#include "models/files/stored_file.h"

#include <QDir>
#include <QStandardPaths>

namespace belfry {
namespace {

void writeOut(Session& session, const files::SaveFile& request) {
    session.client().read(
        &session, [request](Reader& reader) { return request.run(reader); },
        [actions = session.actions(), path = request.path](const Result<CommandResult>& result) {
            if (result) {
                actions->showMessage(FileSaver::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
            } else {
                actions->showError(result.failure().message());
            }
        });
}

} // namespace

QUrl FileSaver::suggestion(const QString& name) {
    const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    return QUrl::fromLocalFile(
        (downloads.exists() ? downloads : QDir::home()).filePath(files::nameOnDisk(name)));
}

void FileSaver::save(Session* session, const QString& hash, const QUrl& destination) {
    auto* file = new StoredFile(*session, hash);
    connect(file, &StoredFile::stateChanged, file, [=] {
        if (file->state() == StoredFile::Coming) {
            session->actions()->showMessage(
                session->connection()->online()
                    ? tr("Downloading…")
                    : tr("It will be saved when you are online, if Belfry is still open"));
            return;
        }
        file->disconnect();
        file->deleteLater();
        if (file->state() == StoredFile::Here) {
            writeOut(*session, {hash, destination.toLocalFile(), true});
        } else {
            session->actions()->showError(file->refusal());
        }
    });
}

} // namespace belfry
