#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind poll;
extern const FactKind pollVote;
extern const FactKind anonymousVote;

} // namespace belfry::kinds
