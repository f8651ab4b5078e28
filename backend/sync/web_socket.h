#pragma once

#include "backend/accounts/address.h"
#include "backend/sync/socket.h"

class QWebSocket;

namespace belfry::sync {

/// Connects to a server. Any fault in its certificate closes the socket, with the reason.
SocketPointer dial(const Address& address);
/// The server's end of a connection. It takes `socket` over.
SocketPointer adopt(QWebSocket* socket);

} // namespace belfry::sync
