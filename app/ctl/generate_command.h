#pragma once

#include "app/ctl/invocation.h"

namespace belfry::ctl {

QJsonObject generateCommunity(Invocation& call);

} // namespace belfry::ctl
