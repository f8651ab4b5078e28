#pragma once

#include "app/ctl/subcommands.h"

namespace belfry::ctl {

QString generalHelp();
QString helpFor(const Subcommand& subcommand);
QString usageOf(const Subcommand& subcommand);

} // namespace belfry::ctl
