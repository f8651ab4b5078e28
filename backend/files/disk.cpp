#include "backend/files/disk.h"

#include "backend/files/access.h"
#include "backend/files/contents.h"
#include "backend/files/keeping.h"

#include "backend/files/metadata.h"
#include "backend/system/files.h"
#include <QFileInfo>
#include <QSaveFile>

namespace belfry::files {
namespace {

QByteArray stripped(const QByteArray& bytes, const QString& path) {
    const std::optional<QByteArray> bare = mayKeepLocation(bytes) ? std::nullopt : withoutMetadata(bytes);
    if (!bare) {
        throw Failure(Error::Invalid, QString("%1 may say where it was made, and Belfry cannot remove that. "
                                              "To send it as it is, add --keep-metadata.")
                                          .arg(path));
    }
    return *bare;
}

} // namespace

QByteArray readFromDisk(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Failure(Error::NotFound, Reason::coded("no_such_path", "There is no file %1.").arg(path));
    }
    if (!info.isFile()) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_an_ordinary_file", "%1 is not an ordinary file.").arg(path));
    }
    requireFittingSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QFile::ReadOnly) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Failure(Error::Invalid,
                      Reason::coded("cannot_read", "%1 cannot be read: %2.").arg(path, file.errorString()));
    }
    return bytes;
}

Attachment AddFile::apply(Transaction& tx, const Actor& me) const {
    const QByteArray bytes = strips ? stripped(readFromDisk(path), path) : readFromDisk(path);
    tidy(tx);
    add(tx, me.id(), bytes);
    return attachmentOf(QFileInfo(path).fileName(), bytes);
}

CommandResult SaveFile::run(Reader& reader) const {
    requireMaySee(reader.db, reader.me.id(), hash);
    if (!replaces && QFileInfo::exists(path)) {
        throw Failure(Error::Conflict,
                      Reason::coded("path_taken", "%1 is there already. It was left as it is.").arg(path));
    }
    const QByteArray bytes = read(reader.db, hash);
    constexpr auto running = QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther;
    QSaveFile file(path);
    if (file.open(QFile::WriteOnly)) {
        // It has taken the mode of the file that it replaces.
        file.setPermissions(file.permissions() & ~running);
        file.write(bytes);
    }
    if (!file.isOpen() || !file.commit()) {
        throw Failure(
            Error::Storage,
            Reason::coded("cannot_write", "%1 cannot be written: %2.").arg(path, file.errorString()));
    }
    os::markAsForeign(path);
    return {};
}

} // namespace belfry::files
