#pragma once

#include "backend/cli/command_line.h"

#include <QCommandLineOption>

namespace belfry::polls {

// For the subcommands that write and show a post.
QList<QCommandLineOption> pollOptions();
/// Null if the command line asks for no poll.
QJsonValue givenPoll(cli::CommandLine& call);
/// Empty for a post without one.
QString showPollOf(const QJsonObject& post);

} // namespace belfry::polls
