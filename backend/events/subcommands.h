#pragma once

#include "backend/cli/command_line.h"

#include <QCommandLineOption>

namespace belfry::events {

// For the subcommands that write and show a post.
QList<QCommandLineOption> eventOptions();
/// Null if the command line asks for no event.
QJsonValue givenEvent(cli::CommandLine& call);
/// Empty for a post without one.
QString showEventOf(const QJsonObject& post);

} // namespace belfry::events
