#include "models/files/saving.h"

#include "backend/files/disk.h"
#include "models/files/stored_file.h"

#include <QDir>
#include <QStandardPaths>

namespace belfry {
namespace {

void writeOut(Session& session, const files::SaveFile& request) {
    session.client().read(
        &session, [request](Reader& reader) { return request.run(reader); },
        [actions = session.actions(), path = request.path](const Result<Outcome>& result) {
            result ? emit actions->done(Saving::tr("Saved as %1").arg(QDir::toNativeSeparators(path)), false)
                   : emit actions->failed(result.failure().message);
        });
}

} // namespace

QUrl Saving::suggestion(const QString& name) {
    const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    return QUrl::fromLocalFile(
        (downloads.exists() ? downloads : QDir::home()).filePath(files::safeName(name)));
}

void Saving::save(Session* session, const QString& hash, const QUrl& destination) {
    auto* file = new StoredFile(*session, hash);
    connect(file, &StoredFile::stateChanged, file, [=] {
        if (file->state() == StoredFile::Coming) {
            emit session->actions()->done(
                session->connection()->online()
                    ? tr("Downloading…")
                    : tr("It will be saved when you are online, if Belfry is still open"),
                false);
            return;
        }
        file->disconnect();
        file->deleteLater();
        file->state() == StoredFile::Here ? writeOut(*session, {hash, destination.toLocalFile(), true})
                                          : emit session->actions()->failed(file->refusal());
    });
}

} // namespace belfry
