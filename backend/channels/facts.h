#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind channel;
extern const FactKind formerName;
extern const FactKind publication;
extern const FactKind channelWatch;
extern const FactKind channelMembership;

} // namespace belfry::kinds
