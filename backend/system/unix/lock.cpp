#include "backend/system/lock.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace belfry::os {

void Lock::share() {
    m_handle = open(QFile::encodeName(m_path).constData(), O_RDONLY | O_CLOEXEC);
    while (flock(int(m_handle), LOCK_SH) != 0 && errno == EINTR) {
    }
}

std::error_code Lock::takeAlone() {
    m_handle = open(QFile::encodeName(m_path).constData(), O_RDONLY | O_CLOEXEC);
    if (isHeld() && flock(int(m_handle), LOCK_EX | LOCK_NB) == 0) {
        return {};
    }
    const std::error_code error(errno, std::generic_category());
    release();
    return error;
}

void Lock::release() {
    if (isHeld()) {
        close(int(std::exchange(m_handle, none)));
    }
}

} // namespace belfry::os
