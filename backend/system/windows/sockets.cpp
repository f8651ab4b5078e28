#include "backend/system/sockets.h"

#include <winsock2.h>

namespace belfry::os {

qsizetype sendNow(qintptr socket, QByteArrayView bytes) {
    return std::max(send(SOCKET(socket), bytes.data(), int(std::min<qsizetype>(bytes.size(), INT_MAX)), 0),
                    0);
}

// Windows sets no limit on a process's sockets.

void allowManySockets() {}

bool isAmongTheLast(qintptr /*socket*/, int /*spare*/) {
    return false;
}

} // namespace belfry::os
