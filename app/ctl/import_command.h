#pragma once

#include "app/ctl/invocation.h"

namespace belfry::ctl {

QJsonObject importAny(Invocation& call);

} // namespace belfry::ctl
