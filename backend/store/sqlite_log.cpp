#include "backend/store/sqlite_log.h"

#include "backend/system/files.h"

namespace belfry {
namespace {

constexpr size_t mostGathered = 120'000; // SQLite's own layer writes less than 128 KiB at once

thread_local GatheredLogWrites* gathering = nullptr;

} // namespace

template <auto method, typename... Arguments>
int GatheredLogWrites::afterWriting(sqlite3_file* log, Arguments... arguments) {
    const int result = gathering->write();
    return result != SQLITE_OK ? result : (gathering->m_system->*method)(log, arguments...);
}

GatheredLogWrites::GatheredLogWrites(sqlite3* connection)
    : m_file(QString::fromUtf8(sqlite3_filename_wal(sqlite3_db_filename(connection, "main")))) {
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&m_log));
    m_system = m_log->pMethods;
    m_methods = *m_system;
    m_methods.xWrite = gather;
    m_methods.xRead = afterWriting<&sqlite3_io_methods::xRead>;
    m_methods.xSync = afterWriting<&sqlite3_io_methods::xSync>;
    m_methods.xTruncate = afterWriting<&sqlite3_io_methods::xTruncate>;
    m_methods.xFileSize = afterWriting<&sqlite3_io_methods::xFileSize>;
    m_log->pMethods = &m_methods;
    m_bytes.reserve(mostGathered);
    gathering = this;
}

GatheredLogWrites::~GatheredLogWrites() {
    m_log->pMethods = m_system;
    gathering = nullptr;
}

int GatheredLogWrites::gather(sqlite3_file* /*log*/, const void* bytes, int size, sqlite3_int64 offset) {
    GatheredLogWrites& self = *gathering;
    if (offset != self.m_offset + std::ssize(self.m_bytes) ||
        self.m_bytes.size() + size_t(size) > mostGathered) {
        if (const int result = self.write(); result != SQLITE_OK) {
            return result;
        }
        self.startFlushUpTo(offset);
        self.m_offset = offset;
    }
    self.m_bytes.append(static_cast<const char*>(bytes), size_t(size));
    return SQLITE_OK;
}

void GatheredLogWrites::startFlushUpTo(sqlite3_int64 end) {
    constexpr sqlite3_int64 block = 4096; // the last is still being filled
    const sqlite3_int64 size = end / block * block - m_offset;
    if (m_offset > 0 && size > 0 && (m_file.isOpen() || m_file.open(QFile::ReadOnly))) {
        os::startFlush(m_file, m_offset, size);
    }
}

int GatheredLogWrites::write() {
    const int result =
        m_bytes.empty() ? SQLITE_OK : m_system->xWrite(m_log, m_bytes.data(), int(m_bytes.size()), m_offset);
    m_bytes.clear();
    return result;
}

} // namespace belfry
