#include "backend/system/sockets.h"

#include <sys/resource.h>
#include <sys/socket.h>

namespace belfry::os {

qsizetype sendNow(qintptr socket, QByteArrayView bytes) {
    return std::max<ssize_t>(send(int(socket), bytes.data(), size_t(bytes.size()), MSG_NOSIGNAL), 0);
}

void allowManySockets() {
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

/// Descriptors are given out lowest first, so a high one means that few are left.
bool isAmongTheLast(qintptr socket, int spare) {
    rlimit files{};
    return getrlimit(RLIMIT_NOFILE, &files) == 0 && rlim_t(socket + spare) >= files.rlim_cur;
}

} // namespace belfry::os
