#pragma once

#include "app/ctl/invocation.h"

// The commands of docs/data.md.
namespace belfry::ctl {

QJsonObject backUp(Invocation& call);
QJsonObject restore(Invocation& call);
QJsonObject compact(Invocation& call);
QJsonObject exportArchive(Invocation& call);
QJsonObject importArchive(Invocation& call);

} // namespace belfry::ctl
