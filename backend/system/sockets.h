#pragma once

#include <QByteArrayView>

namespace belfry::os {

/// Hands bytes to a socket without waiting, and gives how many it took: none after a fault.
qsizetype sendNow(qintptr socket, QByteArrayView bytes);

/// Raises the limit on open files, which is usually 1,024, as far as this process may.
void allowManySockets();
/// Whether this process may open at most `spare` more files, now that it has been given this socket.
bool isAmongTheLast(qintptr socket, int spare);

} // namespace belfry::os
