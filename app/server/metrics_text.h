#pragma once

#include "backend/server/readings.h"

namespace belfry::server {

/// The readings and this process's memory, in Prometheus's text format. No label comes from a client.
QByteArray metricsText(const Readings& readings);

} // namespace belfry::server
