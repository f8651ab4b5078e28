#pragma once

#include "app/ctl/invocation.h"

// The plain commands for a community as a whole.
namespace belfry::ctl {

QJsonObject backUp(Invocation& call);
QJsonObject restore(Invocation& call);
QJsonObject compact(Invocation& call);
QJsonObject exportArchive(Invocation& call);
QJsonObject importArchive(Invocation& call);
QJsonObject sample(Invocation& call);
QJsonObject check(Invocation& call);

} // namespace belfry::ctl
