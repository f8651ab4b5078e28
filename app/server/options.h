#pragma once

#include "backend/server/server.h"

#include <QCommandLineParser>

namespace belfry::server {

void describeOptions(QCommandLineParser& parser);
/// Throws `invalid`, naming the flag.
Options readOptions(const QCommandLineParser& parser, const DataFolder& folder);

} // namespace belfry::server
