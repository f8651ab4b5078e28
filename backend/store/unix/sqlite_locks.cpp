#include "backend/store/sqlite_locks.h"

#include "backend/system/files.h"

#include <sqlite3.h>
#include <sys/stat.h>

#include <cstdarg>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <unistd.h>

namespace belfry {
namespace {

#ifdef F_OFD_SETLK
constexpr int getDescriptionLock = F_OFD_GETLK;
constexpr int setDescriptionLock = F_OFD_SETLK;
#else // No system takes this command, so SQLite keeps its POSIX locks.
constexpr int getDescriptionLock = -1;
constexpr int setDescriptionLock = -1;
#endif

/// SQLite counts on locks that belong to the process, whichever descriptor takes or releases them. So all
/// locks on one file go through one descriptor, which stays open until SQLite has closed the last of its own.
class SqliteFiles {
public:
    static SqliteFiles& all() {
        static SqliteFiles files;
        return files;
    }

    void opened(int descriptor, bool isWritable) {
        struct stat status = {};
        if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
            return;
        }
        const std::scoped_lock guard(m_mutex);
        const auto [file, isNew] = m_files.try_emplace({status.st_dev, status.st_ino});
        struct flock probe = onWholeFile(F_RDLCK);
        if (isNew && isWritable && fcntl(descriptor, getDescriptionLock, &probe) == 0) {
            file->second.lockHolder = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        }
        ++file->second.descriptors;
        m_inodes[descriptor] = file->first;
    }

    void closing(int descriptor) {
        const std::scoped_lock guard(m_mutex);
        const auto inode = m_inodes.extract(descriptor);
        if (inode.empty() || --m_files[inode.mapped()].descriptors > 0) {
            return;
        }
        if (const int holder = m_files.extract(inode.mapped()).mapped().lockHolder; holder >= 0) {
            // Closing is not enough while a child process that is just starting has the descriptor too.
            struct flock release = onWholeFile(F_UNLCK);
            fcntl(holder, setDescriptionLock, &release);
            close(holder);
        }
    }

    /// Negative for a file that has POSIX locks.
    int lockHolderFor(int descriptor) {
        const std::scoped_lock guard(m_mutex);
        const auto inode = m_inodes.find(descriptor);
        return inode == m_inodes.end() ? -1 : m_files[inode->second].lockHolder;
    }

    bool include(const QString& path) {
        const std::optional<os::Inode> inode = os::inodeOf(path);
        const std::scoped_lock guard(m_mutex);
        return inode && m_files.contains(*inode);
    }

private:
    struct File {
        int descriptors = 0;
        int lockHolder = -1;
    };

    static struct flock onWholeFile(short type) {
        struct flock lock = {};
        lock.l_type = type;
        return lock;
    }

    std::mutex m_mutex;
    std::map<os::Inode, File> m_files;
    std::map<int, os::Inode> m_inodes;
};

int openForSqlite(const char* path, int flags, int mode) {
    const int descriptor = open(path, flags, mode);
    if (descriptor >= 0) {
        SqliteFiles::all().opened(descriptor, (flags & O_ACCMODE) == O_RDWR);
    }
    return descriptor;
}

int closeForSqlite(int descriptor) {
    SqliteFiles::all().closing(descriptor);
    return close(descriptor);
}

int fcntlForSqlite(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    const bool isLock = command == F_GETLK || command == F_SETLK;
    const int holder = isLock ? SqliteFiles::all().lockHolderFor(descriptor) : -1;
    if (holder < 0) {
        return fcntl(descriptor, command, argument);
    }
    static_cast<struct flock*>(argument)->l_pid = 0; // as these commands require
    return fcntl(holder, command == F_GETLK ? getDescriptionLock : setDescriptionLock, argument);
}

} // namespace

void protectSqliteLocks() {
    SqliteFiles::all();
    sqlite3_vfs* system = sqlite3_vfs_find("unix");
    const auto calls = {std::pair{"open", reinterpret_cast<sqlite3_syscall_ptr>(openForSqlite)},
                        std::pair{"close", reinterpret_cast<sqlite3_syscall_ptr>(closeForSqlite)},
                        std::pair{"fcntl", reinterpret_cast<sqlite3_syscall_ptr>(fcntlForSqlite)}};
    // SQLite does not promise which calls can be replaced, and these work only together.
    const auto isReplaceable = [&](const auto& call) { return system->xGetSystemCall(system, call.first); };
    if (system != nullptr && system->iVersion >= 3 && std::ranges::all_of(calls, isReplaceable)) {
        for (const auto& [name, function] : calls) {
            system->xSetSystemCall(system, name, function);
        }
    }
}

bool sqliteHasOpen(const QString& path) {
    return SqliteFiles::all().include(path);
}

} // namespace belfry
