#pragma once

#include "app/ctl/invocation.h"

namespace belfry::ctl {

/// Adds the files of `--attach`, and gives a command's `files`: null if it is to have none, or keep its own.
QJsonValue attachedFiles(Invocation& call);

QJsonObject saveFile(Invocation& call);

} // namespace belfry::ctl
