#include "backend/backup/atomic_file.h"

#include "backend/core/failure.h"
#include "backend/core/ids.h"
#include "backend/store/sqlite_files.h"
#include "backend/system/files.h"

#include <QFileInfo>

namespace belfry::backup {

AtomicFile::AtomicFile(QString path, IfPresent ifPresent)
    : m_path(std::move(path)),
      m_ifPresent(ifPresent),
      m_draft(QFileInfo(m_path).absoluteFilePath() + '.' + newId().right(6) + draftSuffix) {
    requireRoomForName();
    if (!m_draft.open(QFile::ReadWrite | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        fail(m_draft.errorString());
    }
}

AtomicFile::~AtomicFile() {
    if (!m_isCommitted) {
        m_draft.remove();
    }
}

void AtomicFile::requireRoomForName() const {
    const QFileInfo present(m_path);
    if (present.fileName().isEmpty() || present.isSymLink() || (present.exists() && !present.isFile())) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_an_ordinary_file", "%1 is not an ordinary file.").arg(m_path));
    }
    if (present.exists() && m_ifPresent == IfPresent::Refuse) {
        throw Failure(Error::Conflict,
                      Reason::coded("path_taken", "%1 is there already. It was left as it is.").arg(m_path));
    }
    requireNoOpenDatabase(m_path);
}

void AtomicFile::append(const QByteArray& bytes) {
    if ((m_draft.pos() == 0 && !m_draft.seek(m_draft.size())) || m_draft.write(bytes) != bytes.size()) {
        fail(m_draft.errorString());
    }
}

void AtomicFile::commit() {
    if (!m_draft.flush()) {
        fail(m_draft.errorString());
    }
    if (const std::error_code error = os::flush(m_draft)) {
        fail(os::describe(error));
    }
    m_draft.close();
    if (m_ifPresent == IfPresent::Replace) {
        if (const std::error_code error = os::replace(draft(), m_path)) {
            fail(os::describe(error));
        }
    } else if (!m_draft.rename(m_path)) { // which never replaces
        requireRoomForName();
        fail(m_draft.errorString());
    }
    m_isCommitted = true;
    os::flushFolder(QFileInfo(m_path).absolutePath());
}

void AtomicFile::fail(const QString& cause) const {
    throw Failure(Error::Storage,
                  Reason::coded("cannot_write", "%1 cannot be written: %2.").arg(m_path, cause));
}

} // namespace belfry::backup
