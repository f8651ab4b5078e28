#include "backend/store/sqlite_log.h"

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

GatheredLogWrites::GatheredLogWrites(sqlite3* connection) {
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
        self.m_offset = offset;
    }
    self.m_bytes.append(static_cast<const char*>(bytes), size_t(size));
    return SQLITE_OK;
}

int GatheredLogWrites::write() {
    const int result =
        m_bytes.empty() ? SQLITE_OK : m_system->xWrite(m_log, m_bytes.data(), int(m_bytes.size()), m_offset);
    m_bytes.clear();
    return result;
}

} // namespace belfry
