#pragma once

#include "backend/server/file_desk.h"
#include "backend/server/http_exchange.h"

namespace belfry::server {

/// Answers a request for `/files/HASH`.
void serveFile(FileDesk& desk, HttpExchange& exchange);

} // namespace belfry::server
